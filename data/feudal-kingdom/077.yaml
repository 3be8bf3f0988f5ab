number: 77
stages:
  - stage: 1
    name: Lagoon
    tags: [land]
    produces: [{coin: 1}]
    upgrades: [{to: 4, cost: {stone: 3, goods: 1}}, {to: 2, cost: {wood: 3}}]
  - stage: 2
    name: Raft
    tags: [seafaring]
    upgrades: [{to: 3}]
  - stage: 3
    name: Lush Island
    tags: [land, seafaring]
    produces: [{coin: 2, goods: 1}]
  - stage: 4
    name: Sea Gate Wall
    tags: [building]
    produces: [{sword: 1}]
    fame: 3
    effects:
      - type: activated
        does: One seafaring card in the discard pile is played.
