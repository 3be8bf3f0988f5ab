number: 68
stages:
  - stage: 1
    name: Cave
    tags: [land]
    upgrades: [{to: 2, cost: {stone: 2, coin: 2}}]
    effects:
      - type: activated
        does: 'Pay 1 coin: get 1 stone.'
  - stage: 2
    name: Stone Wall
    tags: [land]
    produces: [{stone: 1}]
    upgrades: [{to: 3, cost: {tool: 1, coin: 3}}]
  - stage: 3
    name: Sacred Vault
    tags: [building]
    produces: [{coin: 1, goods: 1}]
    fame: 4
    upgrades: [{to: 4, cost: {tool: 2, coin: 3}}]
  - stage: 4
    name: Golden Statuette
    tags: [item, furniture]
    produces: [{coin: 2, goods: 2}]
    fame: 8
