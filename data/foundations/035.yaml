number: 35
skull: true
stages:
  - stage: 1
    name: Thunderstorm
    tags: [event]
    negative: true
    effects:
      - type: forced
        does: On being played, it discards the deck's top 3 cards and then flips.
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
  - stage: 4
    name: Rain
    tags: [event]
    negative: true
    effects:
      - type: passive
        does: Each of your lands produces 2 more coins.
      - type: passive
        does: Advancing is forbidden.
      - type: forced
        does: 'End of turn: this card flips.'
        steps: [{do: turn, stage: 1}]
    turns_to: [1]
