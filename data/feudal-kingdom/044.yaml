number: 44
stages:
  - stage: 1
    name: Thunderstorm
    tags: [event]
    negative: true
    effects:
      - type: forced
        does: On being played, the deck's top 3 cards are discarded and this card then flips.
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
  - stage: 4
    name: Rain
    tags: [event]
    negative: true
    effects:
      - type: passive
        does: Every land's production is doubled.
      - type: passive
        does: No card can be played.
      - type: forced
        does: When the turn ends, this card flips.
        steps: [{do: turn, stage: 1}]
    turns_to: [1]
