number: 132
stages:
  - stage: 1
    name: South Hills
    tags: [land]
    produces: [{coin: 1}]
    upgrades: [{to: 2, cost: {coin: 1, stone: 2}}, {to: 4, cost: {wood: 3, stone: 2}}]
  - stage: 2
    name: Terraced Land
    tags: [land]
    produces: [{sword: 1}]
    fame: 2
    upgrades: [{to: 3, cost: {stone: 3}}]
  - stage: 3
    name: Wall
    tags: [building]
    produces: [{sword: 1}]
    fame: 3
    stays_in_play: true
  - stage: 4
    name: Windmill
    tags: [building]
    produces: [{coin: 3}]
    fame: 4
