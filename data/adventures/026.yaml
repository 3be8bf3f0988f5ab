number: 26
stages:
  - stage: 1
    name: Ring of Power
    tags: [item]
    symbols: [magical]
    produces: [{sword: 1, goods: 1}]
    fame: -3
    upgrades: [{to: 4, also: 2 magical cards}]
    stays_in_play: true
    keywords: [Magical]
  - stage: 4
    name: Ring of Excessive Power
    tags: [item]
    symbols: [magical]
    produces: [{sword: 2, goods: 2}]
    fame: -3
    stays_in_play: true
    keywords: [Magical]
