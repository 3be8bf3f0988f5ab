number: 154
stages:
  - stage: 1
    name: Siege Engine
    tags: [invention]
    equip: [land]
    equipped_produces: [{sword: 2}]
    fame: 3
    upgrades: [{to: 4, cost: {metal: 3, science: 3}}]
    keywords: [Equip]
  - stage: 4
    name: Siege Engine
    tags: [invention]
    equip: [land]
    equipped_produces: [{sword: 4}]
    fame: 10
    keywords: [Equip]
