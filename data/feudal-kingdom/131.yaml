number: 131
stages:
  - stage: 1
    name: North Plains
    tags: [land]
    produces: [{coin: 1}]
    upgrades: [{to: 2, cost: {stone: 3, coin: 1}}, {to: 4, cost: {stone: 4}}]
  - stage: 2
    name: Moat
    tags: [land]
    produces: [{sword: 1}]
    fame: 2
    upgrades: [{to: 3, cost: {metal: 2, coin: 2}}]
    effects:
      - type: activated
        does: Get 2 swords by discarding 1 other card.
  - stage: 3
    name: Moat Bridge
    tags: [building]
    produces: [{sword: 1}]
    fame: 3
    effects:
      - type: activated
        does: 'Pay 1 coin: 1 person in the discard pile is played.'
  - stage: 4
    name: Wall
    tags: [building]
    produces: [{sword: 1}]
    fame: 3
    stays_in_play: true
