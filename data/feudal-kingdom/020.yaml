number: 20
stages:
  - stage: 1
    name: Swamp
    tags: [land]
    upgrades: [{to: 2, cost: {wood: 1, coin: 1}}]
  - stage: 2
    name: Accessible Swamp
    tags: [land]
    fame: 1
    upgrades: [{to: 3, cost: {coin: 2, wood: 1}}]
  - stage: 3
    name: Swamp Garden
    tags: [land]
    produces: [{coin: 1}]
    fame: 3
    upgrades: [{to: 4, cost: {coin: 1, wood: 2}}]
  - stage: 4
    name: Exotic Fruit Trees
    tags: [land]
    produces: [{goods: 2}]
    fame: 4
