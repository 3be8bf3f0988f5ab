number: 124
skull: true
stages:
  - stage: 1
    name: Corruption
    tags: [event]
    negative: true
    effects:
      - type: forced
        does: 'At the end of the turn, with any person in play: 1 card in the discard pile has 1 production
          crossed out.'
        steps: [{do: cross_out, crosses: production, target: {produces: any, in_play: true}}]
