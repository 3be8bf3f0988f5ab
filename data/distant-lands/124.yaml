number: 124
stages:
  - stage: 1
    name: Nin'Gari Boy
    tags: [enemy, nin'gari]
    negative: true
    effects:
      - type: activated
        does: 'Pay 3 goods: flip this card.'
        steps: [{do: turn, stage: 4}]
      - type: forced
        does: Playing any card discards this one.
    turns_to: [4]
  - stage: 4
    name: Nin'Gari Boy
    tags: [person, nin'gari]
    produces: [{goods: 1}]
    fame: 3
