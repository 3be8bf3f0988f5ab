number: 148
stages:
  - stage: 1
    name: Survivor
    tags: [person]
    upgrades: [{to: 2, cost: {person: 1, coin: 3}}]
  - stage: 2
    name: Resourceful Man
    tags: [person]
    produces: [{coin: 1, wood: 1}]
    upgrades: [{to: 3, cost: {wood: 5}}]
  - stage: 3
    name: Small Ship
    tags: [seafaring, ship]
    effects:
      - type: optional
        does: As the turn ends, discarding this card keeps 1 other card in play.
