number: 110
stages:
  - stage: 1
    name: Barn
    tags: [building]
    produces: [{coin: 1}]
    upgrades: [{to: 2, cost: {wood: 3}}]
  - stage: 2
    name: Large Barn
    tags: [building]
    produces: [{coin: 1}, {wood: 1}]
    fame: 2
    upgrades: [{to: 3, cost: {wood: 6}}]
  - stage: 3
    name: Countryside
    tags: [land]
    produces: [{coin: 1, wood: 1}]
    fame: 3
    upgrades: [{to: 4, cost: {wood: 6}}]
    effects:
      - type: activated
        does: One card from play goes under the deck.
  - stage: 4
    name: Thriving Countryside
    tags: [land]
    produces: [{coin: 2, wood: 1}]
    fame: 5
    effects:
      - type: activated
        does: One card of your choice, from play or from the discard pile, goes under the deck.
