number: 5
stages:
  - stage: 1
    name: Setting Up Camps
    permanent: true
    upgrades: [{to: 2, cost: {coin: 4}}]
  - stage: 2
    name: Quarantine
    holds: 1
    permanent: true
    upgrades: [{to: 3, cost: {coin: 2, wood: 2}}]
    effects:
      - type: passive
        does: Block 1 person here; it holds at most 1 blocked card.
      - type: passive
        does: At most once a turn, 1 blocked person may be discarded.
    keywords: [Block]
  - stage: 3
    name: Quarantine
    holds: 2
    permanent: true
    upgrades: [{to: 4, cost: {coin: 3, wood: 3}}]
    effects:
      - type: passive
        does: Block 1 person here; it holds at most 2 blocked cards.
      - type: passive
        does: At most once a turn, 1 blocked person may be discarded.
    keywords: [Block]
  - stage: 4
    name: Quarantine
    holds: 3
    permanent: true
    effects:
      - type: passive
        does: Block 1 person here; it holds at most 3 blocked cards.
      - type: passive
        does: At most once a turn, 1 blocked person may be discarded.
    keywords: [Block]
