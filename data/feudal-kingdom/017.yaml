number: 17
stages:
  - stage: 1
    name: Hill
    tags: [land]
    produces: [{coin: 1}]
    upgrades: [{to: 2, cost: {coin: 1, wood: 1, stone: 1}}]
  - stage: 2
    name: Chapel
    tags: [building]
    produces: [{coin: 1}]
    fame: 1
    upgrades: [{to: 3, cost: {wood: 2, stone: 2}}]
    effects:
      - type: activated
        does: 'Pay 3 coins: discover 103.'
        steps: [{do: discover, cards: [103]}]
    leads_to: [103]
  - stage: 3
    name: Church
    tags: [building]
    produces: [{coin: 1}]
    fame: 3
    upgrades: [{to: 4, cost: {metal: 1, wood: 2, stone: 3}}]
    effects:
      - type: activated
        does: 'Pay 4 coins: discover 104.'
        steps: [{do: discover, cards: [104]}]
    leads_to: [104]
  - stage: 4
    name: Cathedral
    tags: [building]
    produces: [{coin: 1}]
    fame: 7
    effects:
      - type: passive
        does: Every person in play adds 1 coin to this card's production.
