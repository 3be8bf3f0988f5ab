number: 22
stages:
  - stage: 1
    name: Lake
    tags: [land]
    produces: [{coin: 1}]
    upgrades: [{to: 4, cost: {stone: 4}}, {to: 2, cost: {stone: 2, wood: 1}}]
  - stage: 2
    name: Fisherman's Cabin
    tags: [building]
    produces: [{coin: 1}]
    fame: 1
    upgrades: [{to: 3, cost: {wood: 3}}]
  - stage: 3
    name: Fishing Boat
    tags: [seafaring]
    produces: [{coin: 2}]
    fame: 1
    effects:
      - type: activated
        does: Discover 75.
        steps: [{do: discover, cards: [75]}]
    leads_to: [75]
  - stage: 4
    name: Lighthouse
    tags: [building]
    fame: 5
    stays_in_play: true
    effects:
      - type: passive
        does: The deck's top card goes to the discard pile.
