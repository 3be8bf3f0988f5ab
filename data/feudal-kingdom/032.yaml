number: 32
stages:
  - stage: 1
    name: Scientist
    tags: [person]
    upgrades: [{to: 4, cost: {wood: 1, metal: 1, stone: 2}}]
    effects:
      - type: passive
        does: Every person, this one too, produces 1 extra coin.
  - stage: 3
    name: Lab
    tags: [building]
    produces: [{goods: 2, coin: 1}]
    fame: 10
    effects:
      - type: time
        does: Discover 96.
        steps: [{do: discover, cards: [96]}]
    leads_to: [96]
  - stage: 4
    name: Observatory
    tags: [building]
    produces: [{goods: 1, coin: 1}]
    fame: 5
    upgrades: [{to: 3, cost: {metal: 2, stone: 2, coin: 1}}]
    effects:
      - type: time
        does: Discover 95.
        steps: [{do: discover, cards: [95]}]
    leads_to: [95]
