number: 78
stages:
  - stage: 1
    name: Tropical Hill
    tags: [land]
    produces: [{coin: 1}]
    upgrades: [{to: 2, cost: {wood: 4}}, {to: 4, cost: {coin: 5}}]
  - stage: 2
    name: Hillside House
    tags: [building]
    produces: [{coin: 1, wood: 1}]
    fame: 2
    upgrades: [{to: 3, cost: {coin: 1, metal: 1, wood: 2, stone: 2}}]
  - stage: 3
    name: Hillside Village
    tags: [building]
    produces: [{coin: 1, wood: 1, stone: 1}]
    fame: 4
  - stage: 4
    name: Avocado Tree
    tags: [land]
    produces: [{coin: 1, goods: 2}]
    fame: 4
