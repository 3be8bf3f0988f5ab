number: 74
stages:
  - stage: 1
    name: Shore
    tags: [land]
    produces: [{coin: 1}]
    upgrades: [{to: 2, cost: {wood: 3, coin: 1}}]
  - stage: 2
    name: Shipyard
    tags: [building]
    produces: [{coin: 1}, {wood: 1}]
    fame: 3
    upgrades: [{to: 3, cost: {coin: 1, wood: 4}}]
  - stage: 3
    name: Trade Ship
    tags: [seafaring, ship]
    produces: [{coin: 1}, {wood: 1}, {goods: 1}]
    fame: 6
    upgrades: [{to: 4, cost: {person: 2, wood: 2, coin: 1}}]
  - stage: 4
    name: Trade Route
    tags: [seafaring, ship]
    produces: [{coin: 1}, {wood: 1}, {metal: 1}, {goods: 1}]
    fame: 13
    effects:
      - type: forced
        does: Playing it discovers 76.
        steps: [{do: discover, cards: [76]}]
    leads_to: [76]
