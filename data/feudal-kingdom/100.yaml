number: 100
choose_side: true
stages:
  - stage: 1
    name: Saw Mill
    tags: [building]
    produces: [{wood: 3}]
    fame: 3
    upgrades: [{to: 2, cost: {wood: 3}}]
  - stage: 2
    name: Wood Industry
    tags: [building]
    produces: [{wood: 4}]
    fame: 3
    effects:
      - type: activated
        does: Discover 91.
        steps: [{do: discover, cards: [91]}]
    leads_to: [91]
  - stage: 3
    name: Wood Shipment
    tags: [seafaring, ship]
    produces: [{wood: 2}, {goods: 2}]
    fame: 6
    effects:
      - type: passive
        does: Goods can stand in for wood, and wood for goods.
  - stage: 4
    name: Wood Export
    tags: [building]
    produces: [{goods: 2}]
    fame: 4
    upgrades: [{to: 3, cost: {coin: 4}}]
