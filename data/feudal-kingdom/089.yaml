number: 89
stages:
  - stage: 1
    name: Deep Pit
    tags: [land]
    produces: [{stone: 1}]
    upgrades: [{to: 2, cost: {wood: 1, stone: 1}}, {to: 4, cost: {wood: 4}}]
  - stage: 2
    name: Town Well
    tags: [land]
    fame: 3
    effects:
      - type: passive
        does: Each building produces 1 extra coin.
  - stage: 3
    name: Prison
    tags: [building]
    produces: [{sword: 1}]
    fame_rule: {count: marks, each: 2}
    stays_in_play: true
    effects:
      - type: activated
        does: 'Mark 1 box of your choice: 1 enemy is discarded.'
        steps: [{do: mark, count: 1}]
    tracks: [{boxes: 8, gain: ['', '', '', 1 sword, 1 sword, 1 coin, 2 coins, 3 coins]}]
  - stage: 4
    name: Pit Settlement
    tags: [building]
    produces: [{wood: 1, stone: 1}]
    fame: 1
    effects:
      - type: activated
        does: Mark 1 box. Once all are marked, rotate this card.
        steps: [{do: mark, count: 1}]
    turns_to: [3]
    tracks: [{boxes: 3, complete: [{do: turn, stage: 3}]}]
