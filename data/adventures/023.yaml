number: 23
stages:
  - stage: 1
    name: Wild Man
    tags: [enemy]
    negative: true
    effects:
      - type: forced
        does: 'On being played: every person is discarded.'
      - type: activated
        does: 'Pay 3 swords to defeat it: flip this card.'
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
    defeat: [{do: turn, stage: 4}]
    keywords: [Defeat]
  - stage: 4
    name: Wild Man
    tags: [enemy]
    negative: true
    effects:
      - type: forced
        does: 'On being played: every person is discarded.'
      - type: activated
        does: 'Pay 3 swords to defeat it: destroy this card.'
        steps: [{do: destroy}]
    defeat: [{do: destroy}]
    keywords: [Defeat, Destroy]
