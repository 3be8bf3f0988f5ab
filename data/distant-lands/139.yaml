number: 139
stages:
  - stage: 1
    name: Search for Gold
    tags: [expedition]
    permanent: true
    fame: -3
    upgrades: [{to: 2, cost: {person: 2, coin: 3}}]
  - stage: 2
    name: Rough Terrain
    tags: [expedition]
    permanent: true
    fame: -5
    upgrades: [{to: 3, cost: {person: 2, sword: 2}}]
  - stage: 3
    name: Steep Cliff
    tags: [expedition]
    permanent: true
    upgrades: [{to: 4, cost: {person: 2, metal: 1, goods: 1}}]
  - stage: 4
    name: Relics
    tags: [item, loot]
    produces: [{coin: 2}]
    fame: 8
    stays_in_play: true
    effects:
      - type: passive
        does: You get 1 goods, one time each turn.
