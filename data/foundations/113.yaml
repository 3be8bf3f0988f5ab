number: 113
stages:
  - stage: 1
    name: Sir Tristan
    tags: [person, knight]
    produces: [{sword: 1}]
    upgrades: [{to: 4, cost: {lady: 1}}]
    effects:
      - type: optional
        does: 'On being played: 1 card in play goes under the deck.'
  - stage: 4
    name: Sir Tristan
    tags: [person, knight]
    produces: [{sword: 2}]
    fame: 4
    effects:
      - type: optional
        does: 'On being played: at most 2 cards in play go under the deck.'
