number: 65
stages:
  - stage: 1
    name: Cliffs
    tags: [land]
    produces: [{stone: 1}]
    upgrades: [{to: 2, cost: {coin: 4}}]
  - stage: 2
    name: Quarry
    tags: [land]
    produces: [{stone: 2}]
    upgrades: [{to: 3, cost: {wood: 3, metal: 1}}]
  - stage: 3
    name: Tropical Quarry
    tags: [land]
    produces: [{stone: 2, goods: 1}]
    fame: 2
    upgrades: [{to: 4, cost: {wood: 4, metal: 2}}]
  - stage: 4
    name: Exotic Quarry
    tags: [land]
    produces: [{stone: 2, coin: 1, goods: 1}]
    fame: 5
