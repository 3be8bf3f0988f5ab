number: 75
stages:
  - stage: 1
    name: Vegetation
    tags: [land]
    produces: [{coin: 1}]
    upgrades: [{to: 2, cost: {person: 2, coin: 2}}]
  - stage: 2
    name: Hidden Cave
    tags: [land]
    produces: [{coin: 1}]
    upgrades: [{to: 3, cost: {person: 2, coin: 3}}]
  - stage: 3
    name: Abandoned Mine
    tags: [land]
    produces: [{metal: 1, goods: 1}]
    fame: 4
    upgrades: [{to: 4, cost: {coin: 2, wood: 2, metal: 2}}]
  - stage: 4
    name: Mine Shaft
    tags: [building]
    produces: [{metal: 2, goods: 1}]
    fame: 8
