number: 126
choose_side: true
stages:
  - stage: 1
    name: Pine Forest
    tags: [land]
    produces: [{wood: 1}]
    upgrades: [{to: 2, cost: {coin: 2, metal: 1}}]
  - stage: 2
    name: Pine Forest
    tags: [land]
    produces: [{wood: 2}]
  - stage: 3
    name: Fish Pond
    tags: [land]
    produces: [{coin: 2, goods: 1}]
  - stage: 4
    name: Pond
    tags: [land]
    produces: [{coin: 1}]
    upgrades: [{to: 3, cost: {wood: 4}}]
