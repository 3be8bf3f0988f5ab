number: 81
stages:
  - stage: 1
    name: Aethan Estate
    tags: [land]
    upgrades: [{to: 2, cost: {wood: 2, stone: 2}}]
  - stage: 2
    name: Aethan Estate
    tags: [land]
    fame: 3
    upgrades: [{to: 3, cost: {wood: 4}}]
    effects:
      - type: passive
        does: If this card is purged, 1 other card may be spared its purge.
    spares: 1
    keywords: [Purge]
    rulings:
      - It acts once all picks of the purge are made, and not at all if it is saved itself.
  - stage: 3
    name: Aethan Estate
    tags: [land]
    fame: 6
    upgrades: [{to: 4, cost: {wood: 3, stone: 3}}]
    effects:
      - type: passive
        does: If this card is purged, 2 other cards may be spared their purge.
    spares: 2
    keywords: [Purge]
    rulings:
      - It acts once all picks of the purge are made, and not at all if it is saved itself.
  - stage: 4
    name: Aethan Estate
    tags: [land]
    fame: 10
    effects:
      - type: passive
        does: If this card is purged, 3 other cards may be spared their purge.
    spares: 3
    keywords: [Purge]
    rulings:
      - It acts once all picks of the purge are made, and not at all if it is saved itself.
