number: 11
stages:
  - stage: 1
    name: Jungle
    tags: [land]
    upgrades: [{to: 2, cost: {coin: 3}}]
    effects:
      - type: activated
        does: 'Pay 1 coin: take 1 wood.'
  - stage: 2
    name: Huge Trees
    tags: [land]
    produces: [{wood: 1}]
    upgrades: [{to: 3, cost: {coin: 3}}]
    effects:
      - type: activated
        does: 'Pay 1 coin: take 2 wood.'
  - stage: 3
    name: Deep Jungle
    tags: [land]
    produces: [{wood: 2}]
    upgrades: [{to: 4, cost: {wood: 4}}]
  - stage: 4
    name: Treehouses
    tags: [building]
    produces: [{coin: 1, wood: 2}]
    fame: 4
    stays_in_play: true
