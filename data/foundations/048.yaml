number: 48
skull: true
stages:
  - stage: 1
    name: Obsession
    tags: [event]
    effects:
      - type: activated
        does: 1 person gets sticker 62 in place of one of its other production; this card then flips.
        steps:
          - do: cross_out
            crosses: production
            target:
              tags: [person]
              produces: [coin, wood, stone, metal, sword, goods, herbs]
              most_production: 9
              called: person with a production other than science
              cost: true
              in_play: true
            then: [{do: sticker, stickers: [[62]], target: {those: true, every: true}}, {do: turn, stage: 4}]
      - type: forced
        does: 'End of turn: this card flips.'
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
    stickers: [62]
  - stage: 4
    name: Failed Experiment
    tags: [event]
    negative: true
    effects:
      - type: forced
        does: On being played, it makes you discard 2 friendly cards from play and then flips.
        steps: [{do: turn, stage: 1}]
    turns_to: [1]
