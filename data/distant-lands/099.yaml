number: 99
stages:
  - stage: 1
    name: Blueprint
    tags: [item]
    upgrades: [{to: 2, cost: {wood: 3}}]
  - stage: 2
    name: Ship Hull
    tags: [building]
    upgrades: [{to: 3, cost: {wood: 3}}]
  - stage: 3
    name: Ship
    tags: [seafaring, ship]
    fame: 2
    upgrades: [{to: 4, cost: {wood: 1, metal: 2}}]
  - stage: 4
    name: Reinforced Ship
    tags: [seafaring, ship]
    produces: [{sword: 1}]
    fame: 5
