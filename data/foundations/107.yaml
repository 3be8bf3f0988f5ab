number: 107
skull: true
stages:
  - stage: 1
    name: Modern Art
    tags: [state, invention]
    negative: true
    fame: 2
    effects:
      - type: passive
        does: Neither goods nor science can be gained.
