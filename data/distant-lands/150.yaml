number: 150
stages:
  - stage: 1
    name: Survivor
    tags: [person]
    upgrades: [{to: 2, cost: {person: 1, coin: 2}}]
  - stage: 2
    name: Dreamer
    tags: [person]
    upgrades: [{to: 3, cost: {coin: 3}}]
  - stage: 3
    name: Apprentice
    tags: [person]
    upgrades: [{to: 4, cost: {person: 1, coin: 2}}]
    effects:
      - type: activated
        does: You get the resources that 1 ship produces.
  - stage: 4
    name: Young Captain
    tags: [seafaring, person]
    effects:
      - type: passive
        does: Every ship produces twice as much.
