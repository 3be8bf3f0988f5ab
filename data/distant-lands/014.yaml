number: 14
stages:
  - stage: 1
    name: Construction Site
    tags: [land]
    upgrades: [{to: 2, cost: {wood: 2}}]
  - stage: 2
    name: Ship Hull
    tags: [building, ship]
    upgrades: [{to: 3, cost: {coin: 3, wood: 1}}]
  - stage: 3
    name: Ship
    tags: [seafaring, ship]
    fame: 2
    upgrades: [{to: 4, cost: {coin: 2, wood: 1, metal: 2}}]
  - stage: 4
    name: Reinforced Ship
    tags: [seafaring, ship]
    produces: [{sword: 1}]
    fame: 5
