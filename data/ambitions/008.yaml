number: 8
skull: true
stages:
  - stage: 1
    name: Lots of Rats
    tags: [event]
    negative: true
    fame: -3
    effects:
      - type: forced
        does: 'On being played: every card that stays in play is discarded.'
      - type: time
        does: Flip this card by discarding 3 persons.
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
  - stage: 4
    name: Rats
    tags: [event]
    negative: true
    fame: -2
    effects:
      - type: forced
        does: 'On being played: 1 friendly card is discarded.'
      - type: forced
        does: 'At the end of a turn: either discard 1 person or flip this card.'
        steps:
          - do: choose
            text: How do you deal with the rats?
            branches: [{label: discard 1 person}, {label: flip this card, steps: [{do: turn, stage: 1}]}]
    turns_to: [1]
