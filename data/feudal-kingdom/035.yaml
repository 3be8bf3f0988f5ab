number: 35
stages:
  - stage: 1
    name: Distant Mountain
    tags: [land]
    produces: [{coin: 1}]
    upgrades: [{to: 2, cost: {coin: 2}}]
  - stage: 2
    name: Rocky Area
    tags: [land]
    produces: [{stone: 1}]
    upgrades: [{to: 3, cost: {wood: 2, coin: 2}}]
    effects:
      - type: activated
        does: 'Pay 1 coin: take 2 stone.'
  - stage: 3
    name: Quarry
    tags: [land]
    produces: [{stone: 2}]
    upgrades: [{to: 4, cost: {wood: 2, coin: 2}}]
  - stage: 4
    name: Shallow Mine
    tags: [land]
    produces: [{stone: 1, metal: 1}]
    fame: 3
    effects:
      - type: destroy
        does: Discover either 84 or 85.
        steps: [{do: discover, cards: [84, 85], count: 1}, {do: destroy}]
    leads_to: [84, 85]
