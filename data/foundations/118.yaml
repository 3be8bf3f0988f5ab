number: 118
stages:
  - stage: 1
    name: Statue
    tags: [building]
    fame: 2
    upgrades: [{to: 2, cost: {stone: 4}}]
  - stage: 2
    name: Monument
    tags: [building]
    fame: 5
    upgrades: [{to: 3, cost: {wood: 2, stone: 4}}]
  - stage: 3
    name: Obelisk
    tags: [building]
    fame: 10
    upgrades: [{to: 4, cost: {coin: 6}}]
  - stage: 4
    name: Golden Pillar
    tags: [building]
    fame: 15
