number: 18
stages:
  - stage: 1
    name: East Cliffs
    tags: [land]
    produces: [{stone: 1}]
    upgrades: [{to: 4, cost: {stone: 3}}, {to: 2, cost: {stone: 1, wood: 1, metal: 2}}]
  - stage: 2
    name: Smithy
    tags: [building]
    produces: [{metal: 1}]
    fame: 1
    upgrades: [{to: 3, cost: {metal: 2, coin: 2}}]
    effects:
      - type: activated
        does: 'Reset this card: discover 90.'
        steps: [{do: discover, cards: [90]}, {do: reset}]
    resets: true
    leads_to: [90]
  - stage: 3
    name: Arsenal
    tags: [building]
    produces: [{metal: 1}]
    fame: 4
    effects:
      - type: activated
        does: Take as many swords as there are persons in play.
  - stage: 4
    name: Wall
    tags: [building]
    produces: [{sword: 1}]
    fame: 3
    stays_in_play: true
