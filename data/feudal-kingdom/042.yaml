number: 42
choose_side: true
stages:
  - stage: 1
    name: Field Worker
    tags: [person]
    effects:
      - type: activated
        does: Take the resources that one land of your choice in play produces.
  - stage: 4
    name: Storage
    tags: [building]
    stays_in_play: true
    effects:
      - type: optional
        does: 'When the turn ends, discard this card: keep 1 other card in play.'
