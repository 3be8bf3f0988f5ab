number: 72
stages:
  - stage: 1
    name: Cliffs
    tags: [land]
    produces: [{stone: 1}]
    upgrades: [{to: 2, cost: {coin: 3}}, {to: 4, cost: {wood: 3, metal: 1}}]
  - stage: 2
    name: Tropical Quarry
    tags: [land]
    produces: [{stone: 2}]
  - stage: 3
    name: Rail System
    tags: [invention]
    fame: 5
    effects:
      - type: activated
        does: Get 1 resource of your choice.
      - type: activated
        does: Pick a land and get the resources that it produces.
  - stage: 4
    name: Improved Transport
    tags: [invention]
    produces: [{stone: 2}]
    fame: 2
    upgrades: [{to: 3, cost: {wood: 3, metal: 3}}]
