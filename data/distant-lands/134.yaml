number: 134
stages:
  - stage: 1
    name: Caged Parrot
    tags: [animal]
    upgrades: [{to: 4, cost: {sword: 1, metal: 2}}]
  - stage: 4
    name: Free Parrot
    tags: [animal]
    produces: [{goods: 1}]
    effects:
      - type: forced
        does: 'On any card being played: this card is discarded.'
      - type: optional
        does: Where a person would be discarded, this card can go in its place.
