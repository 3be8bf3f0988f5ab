number: 58
stages:
  - stage: 1
    name: Sturdy Bushes
    tags: [land]
    produces: [{coin: 1}]
    upgrades: [{to: 2, cost: {sword: 2, coin: 4}}]
  - stage: 2
    name: Empty Land
    tags: [land]
    upgrades: [{to: 3, cost: {wood: 4, stone: 2}}]
  - stage: 3
    name: Workshop
    tags: [building]
    produces: [{wood: 1}]
    fame: 4
    upgrades: [{to: 4, cost: {person: 1, coin: 3}}]
  - stage: 4
    name: Craftsman
    tags: [person]
    fame: 6
    effects:
      - type: activated
        does: Discover one of 115, 116 or 117 (a tool).
        steps: [{do: discover, cards: [115, 116, 117], count: 1}]
    leads_to: [115, 116, 117]
