number: 65
skull: true
stages:
  - stage: 1
    name: Skepticism
    tags: [event]
    negative: true
    fame: -2
    effects:
      - type: passive
        does: No blessed card is able to stay in play.
