number: 123
printed_titles: [Wall]
stages:
  - stage: 1
    name: Grand Castle
    tags: [building]
    produces: [{sword: 1}]
    fame: 15
    upgrades: [{to: 2, cost: {wood: 2, stone: 2, metal: 2}}]
    effects:
      - type: activated
        does: 1 card in the discard pile is played.
  - stage: 2
    name: Huge Castle
    tags: [building]
    produces: [{sword: 2}]
    fame: 20
    upgrades: [{to: 3, cost: {metal: 3, stone: 3}}]
    effects:
      - type: activated
        does: 1 card in the discard pile is played.
  - stage: 3
    name: Fortress
    tags: [building]
    produces: [{sword: 2}]
    fame: 25
    upgrades: [{to: 4, cost: {metal: 4, stone: 4}}]
    effects:
      - type: activated
        does: 1 card in the discard pile is played.
  - stage: 4
    name: Impregnable Fortress
    tags: [building]
    produces: [{sword: 3}]
    fame: 30
    effects:
      - type: activated
        does: 1 card in the discard pile is played.
      - type: optional
        does: If this card would be discarded, 2 Walls may be discarded in its place.
