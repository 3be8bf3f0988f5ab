number: 121
stages:
  - stage: 1
    name: Ring
    tags: [item]
    equip: [person]
    equipped_produces: [{coin: 1}]
    fame: 2
    upgrades: [{to: 2, cost: {metal: 2}}]
    keywords: [Equip]
  - stage: 2
    name: Ornate Ring
    tags: [item]
    equip: [person]
    fame: 4
    upgrades: [{to: 3, cost: {metal: 3}}]
    effects:
      - type: passive
        does: 'While equipped: the holder produces 1 more of one resource that is in its production already.'
    keywords: [Equip]
  - stage: 3
    name: Golden Ring
    tags: [item]
    equip: [person]
    fame: 6
    upgrades: [{to: 4, cost: {metal: 4}}]
    effects:
      - type: passive
        does: 'While equipped: the holder produces 1 extra resource of your choice.'
    keywords: [Equip]
  - stage: 4
    name: Diamond Ring
    tags: [item]
    equip: [person]
    fame: 10
    effects:
      - type: passive
        does: 'While equipped: the holder''s production is doubled.'
    keywords: [Equip]
