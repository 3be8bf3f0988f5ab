number: 79
stages:
  - stage: 1
    name: Volcano
    tags: [land]
    produces: [{coin: 1}]
    upgrades: [{to: 2, cost: {wood: 3, stone: 2}}, {to: 4, cost: {coin: 5}}]
  - stage: 2
    name: Volcano House
    tags: [building]
    produces: [{stone: 1, wood: 1, metal: 1}]
    fame: 3
  - stage: 3
    name: Volcanic Ores
    tags: [land]
    produces: [{metal: 1}]
    fame: 4
    effects:
      - type: time
        does: This card gets 1 mark. With every box marked, discover 146 (Artifact).
        steps: [{do: mark, count: 1}]
    leads_to: [146]
    tracks: [{boxes: 4, complete: [{do: discover, cards: [146]}]}]
  - stage: 4
    name: Basalt Columns
    tags: [land]
    produces: [{stone: 1}]
    fame: 2
    upgrades: [{to: 3, cost: {coin: 3, stone: 2}}]
