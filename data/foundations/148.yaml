number: 148
skull: true
stages:
  - stage: 1
    name: Breakthrough
    tags: [event]
    effects:
      - type: activated
        does: Carry out one person's time or activated effect; that person is not discarded and the turn goes
          on. This card then flips.
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
  - stage: 4
    name: Backlash
    tags: [event]
    negative: true
    effects:
      - type: forced
        does: 'On being played: 2 friendly cards in play are discarded, after which this card flips.'
        steps: [{do: turn, stage: 1}]
    turns_to: [1]
