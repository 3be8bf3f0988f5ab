number: 12
skull: true
stages:
  - stage: 1
    name: Taxation
    tags: [event]
    negative: true
    fame: -2
    effects:
      - type: forced
        does: 'On being played: either 3 friendly cards are discarded, or 1 friendly card in play gets 1
          production crossed out. In both cases, mark the leftmost empty box.'
        steps:
          - do: choose
            text: How do you pay the tax?
            branches:
              - {label: discard 3 friendly cards}
              - label: cross out 1 production
                steps:
                  - do: cross_out
                    crosses: production
                    target: {friendly: true, produces: any, in_play: true, in_full: true}
          - {do: mark, count: 1}
    turns_to: [4]
    tracks:
      - boxes: 12
        ordered: true
        gain: ['', '', '', '', '', '', '', '', '', '', '', flip this card]
        complete: [{do: turn, stage: 4}]
  - stage: 4
    name: Happy Giving
    tags: [event]
    fame_rule: {count: marks, each: 2}
    effects:
      - type: activated
        does: 1 friendly card in play gets 1 production crossed out; tally 1 mark for it.
        steps:
          - do: cross_out
            crosses: production
            target: {friendly: true, produces: any, in_play: true, cost: true}
            then: [{do: tally, count: 1}]
    tally: true
