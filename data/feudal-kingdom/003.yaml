number: 3
stages:
  - stage: 1
    name: Wild Grass
    tags: [land]
    produces: [{coin: 1}]
    upgrades: [{to: 2, cost: {coin: 2}}]
  - stage: 2
    name: Plains
    tags: [land]
    produces: [{coin: 1}]
    upgrades: [{to: 3, cost: {coin: 3}}]
    effects:
      - type: activated
        does: Take 2 coins by discarding 1 friendly card.
  - stage: 3
    name: Farmlands
    tags: [land]
    produces: [{coin: 2}]
    upgrades: [{to: 4, cost: {wood: 3}}]
  - stage: 4
    name: Food Barns
    tags: [building]
    produces: [{coin: 2}]
    fame: 3
    stays_in_play: true
