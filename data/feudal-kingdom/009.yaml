number: 9
stages:
  - stage: 1
    name: Headquarters
    tags: [building]
    produces: [{coin: 1}]
    upgrades: [{to: 2, cost: {stone: 3, wood: 1}}]
  - stage: 2
    name: Town Hall
    tags: [building]
    produces: [{sword: 1}]
    fame: 3
    upgrades: [{to: 3, cost: {wood: 2, stone: 4}}]
    effects:
      - type: activated
        does: One land in the discard pile is played.
  - stage: 3
    name: Keep
    tags: [building]
    produces: [{sword: 1}]
    fame: 7
    upgrades: [{to: 4, cost: {metal: 1, wood: 2, stone: 6}}]
    effects:
      - type: activated
        does: One land or one building in the discard pile is played.
  - stage: 4
    name: Castle
    tags: [building]
    produces: [{sword: 1}]
    fame: 12
    effects:
      - type: activated
        does: Any one card in the discard pile is played.
