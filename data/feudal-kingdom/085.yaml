number: 85
stages:
  - stage: 1
    name: Mine
    tags: [building]
    produces: [{stone: 1, metal: 1}]
    fame: 4
    upgrades: [{to: 2, cost: {wood: 3}}]
  - stage: 2
    name: Deep Mine
    tags: [building]
    produces: [{stone: 1, metal: 2}]
    fame: 6
    upgrades: [{to: 3, cost: {coin: 2, wood: 3}}]
  - stage: 3
    name: Ruby Mine
    tags: [building]
    produces: [{stone: 1, metal: 2, goods: 1}]
    fame: 9
    upgrades: [{to: 4, cost: {stone: 2, wood: 2, coin: 2}}]
  - stage: 4
    name: Diamond Mine
    tags: [building]
    produces: [{stone: 1, metal: 2, goods: 2}]
    fame: 13
