number: 29
stages:
  - stage: 1
    name: Freeloader
    tags: [person]
    upgrades: [{to: 2, cost: {coin: 3}}, {to: 4, cost: {coin: 2, wood: 1}}]
  - stage: 2
    name: Apprentice
    tags: [person, disciple]
    produces: [{coin: 1}]
    upgrades: [{to: 3, cost: {coin: 3}}]
  - stage: 3
    name: Scribe
    tags: [person, disciple]
    produces: [{coin: 1}]
    fame: 4
    effects:
      - type: optional
        does: 'When a turn ends: discard this card to keep two others in play.'
  - stage: 4
    name: Errand Boy
    tags: [person]
    upgrades: [{to: 1}]
    effects:
      - type: activated
        does: Take 1 item or cargo out of the discard pile and play it.
