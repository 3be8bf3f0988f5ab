number: 119
stages:
  - stage: 1
    name: Trader
    tags: [person]
    upgrades: [{to: 2, cost: {coin: 3}}]
    effects:
      - type: activated
        does: 'Pay 1 coin: get 1 wood.'
  - stage: 2
    name: Bazaar
    tags: [building]
    fame: 1
    upgrades: [{to: 3, cost: {coin: 3}}]
    effects:
      - type: activated
        does: 'Pay 1 coin: get 1 wood or 1 stone.'
  - stage: 3
    name: Market
    tags: [building]
    fame: 3
    upgrades: [{to: 4, cost: {coin: 5}}]
    effects:
      - type: activated
        does: 'Pay 1 coin: get 1 wood, 1 stone or 1 metal.'
  - stage: 4
    name: Festival
    tags: [event]
    produces: [{coin: 1}, {wood: 1}, {stone: 1}, {metal: 1}]
    fame: 4
