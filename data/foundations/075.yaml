number: 75
printed_titles: [Student]
stages:
  - stage: 1
    name: Small Chapel
    tags: [building]
    upgrades: [{to: 2, cost: {wood: 2, stone: 2}}]
  - stage: 2
    name: Monastery
    tags: [building]
    produces: [{coin: 1}]
    upgrades: [{to: 3, cost: {wood: 2, stone: 2}}]
    effects:
      - type: time
        does: Discover 78 (student).
        steps: [{do: discover, cards: [78]}]
    leads_to: [78]
  - stage: 3
    name: Monastery
    tags: [building]
    produces: [{coin: 1}]
    fame: 4
    upgrades: [{to: 4, cost: {coin: 2, wood: 2, stone: 2}}]
    effects:
      - type: time
        does: Discover 79 (student).
        steps: [{do: discover, cards: [79]}]
    leads_to: [79]
  - stage: 4
    name: Renowned Monastery
    tags: [building]
    produces: [{coin: 2}]
    fame: 8
    effects:
      - type: activated
        does: Gives 10 science. Single use; cross this effect out.
        once: true
