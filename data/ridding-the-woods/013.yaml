number: 13
stages:
  - stage: 1
    name: Lousy Guard
    tags: [person]
    produces: [{sword: 1}]
    upgrades: [{to: 2, cost: {metal: 2}}]
    effects:
      - type: forced
        does: With no enemy in play, this card is discarded.
  - stage: 2
    name: Impatient Guard
    tags: [person]
    produces: [{sword: 1}]
    upgrades: [{to: 3, cost: {sword: 3}}]
    effects:
      - type: forced
        does: With no enemy in play, this card is discarded.
  - stage: 3
    name: Guard
    tags: [person]
    produces: [{sword: 1}]
    fame: 3
    upgrades: [{to: 4, cost: {enemy: 1}}]
    rulings:
      - The upgrade is paid by discarding 1 enemy.
  - stage: 4
    name: Brave Knight
    tags: [person, knight]
    produces: [{sword: 2}]
    fame: 13
    effects:
      - type: forced
        does: 'On being played: 1 enemy comes into play from the discard pile.'
