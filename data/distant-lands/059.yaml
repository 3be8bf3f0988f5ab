number: 59
stages:
  - stage: 1
    name: Stony Beach
    tags: [land]
    produces: [{stone: 1}]
    upgrades: [{to: 2, cost: {coin: 3}}]
  - stage: 2
    name: Cleared Beach
    tags: [land]
    upgrades: [{to: 3, cost: {stone: 4, wood: 2}}]
  - stage: 3
    name: King's Cabin
    tags: [building]
    produces: [{coin: 1}]
    fame: 4
    upgrades: [{to: 4, cost: {metal: 1, wood: 2, stone: 6}}]
  - stage: 4
    name: King's Residence
    tags: [building]
    produces: [{coin: 2}]
    fame: 12
    effects:
      - type: activated
        does: For 1 mark here, take 1 card of your choice out of the discard pile and play it.
        steps: [{do: mark, count: 1}]
    tracks: [{boxes: 8}]
    rulings: [The effect is unusable once every box is marked.]
