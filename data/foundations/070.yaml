number: 70
printed_titles: [Archbishops]
stages:
  - stage: 1
    name: Mountain Construction
    tags: [building]
    upgrades: [{to: 2, cost: {coin: 1, wood: 1, stone: 2, metal: 2}}]
  - stage: 2
    name: Cathedral Halls
    tags: [building]
    upgrades: [{to: 3, cost: {wood: 2, stone: 2, metal: 2}}]
  - stage: 3
    name: Cathedral
    tags: [building]
    produces: [{coin: 2}]
    fame: 9
    upgrades: [{to: 4, cost: {stone: 6, metal: 2}}]
    effects:
      - type: time
        does: Discover 71 (archbishops).
        steps: [{do: discover, cards: [71]}]
    leads_to: [71]
  - stage: 4
    name: Basilica
    tags: [building]
    symbols: [blessed]
    produces: [{coin: 2}]
    fame: 25
