number: 88
choose_side: true
stages:
  - stage: 1
    name: Crate
    tags: [item]
    upgrades: [{to: 2, cost: {wood: 4}}]
    effects:
      - type: optional
        does: When the expansion ends, destroying this card lets 1 item, invention or animal join your deck.
    crate: 1
    keywords: [Destroy Effect]
  - stage: 2
    name: Large Crate
    tags: [item]
    effects:
      - type: optional
        does: When the expansion ends, destroying this card lets 2 items, inventions or animals join your deck.
    crate: 2
    keywords: [Destroy Effect]
  - stage: 4
    name: Improved Logistics
    tags: [seafaring]
