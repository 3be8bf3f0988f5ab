number: 62
stages:
  - stage: 1
    name: Camp
    tags: [land]
    upgrades: [{to: 2, cost: {coin: 1, wood: 1, metal: 1}}]
  - stage: 2
    name: Training Grounds
    tags: [land]
    fame: 1
    upgrades: [{to: 3, cost: {metal: 2}}]
    effects:
      - type: activated
        does: 'Pay 1 coin: take 1 sword.'
  - stage: 3
    name: Sir ___
    tags: [person, knight]
    produces: [{sword: 2}]
    fame: 3
