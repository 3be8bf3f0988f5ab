number: 149
stages:
  - stage: 1
    name: Survivor
    tags: [person]
    upgrades: [{to: 2, cost: {person: 1, coin: 2}}]
  - stage: 2
    name: Helper
    tags: [person]
    produces: [{coin: 1}, {wood: 1}]
    upgrades: [{to: 3, cost: {coin: 3}}]
  - stage: 3
    name: Worker
    tags: [person]
    produces: [{coin: 1, wood: 1}]
    upgrades: [{to: 4, cost: {person: 1, coin: 2}}]
  - stage: 4
    name: Craftsman
    tags: [person]
    produces: [{coin: 1, wood: 1}]
    effects:
      - type: activated
        does: Take 1 crafting card out of the discard pile and play it.
