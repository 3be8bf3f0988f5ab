number: 58
stages:
  - stage: 1
    name: Small University
    tags: [building]
    produces: [{science: 1}]
    fame: 10
    upgrades: [{to: 2, cost: {wood: 2, stone: 4}}]
  - stage: 2
    name: University
    tags: [building]
    produces: [{science: 2}]
    fame: 15
    upgrades: [{to: 3, cost: {wood: 2, stone: 4, science: 2}}]
  - stage: 3
    name: Large University
    tags: [building]
    produces: [{science: 3}]
    fame: 20
    upgrades: [{to: 4, cost: {wood: 3, stone: 3, metal: 3, science: 3}}]
  - stage: 4
    name: Grand University
    tags: [building]
    produces: [{science: 3}]
    fame: 40
