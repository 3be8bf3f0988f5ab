number: 8
stages:
  - stage: 1
    name: Large Robber Camp
    tags: [land, enemy]
    negative: true
    upgrades: [{to: 2, cost: {sword: 4}}]
    effects:
      - type: passive
        does: Swords can be spent on upgrades only.
  - stage: 2
    name: Small Robber Camp
    tags: [land, enemy]
    negative: true
    upgrades: [{to: 3, cost: {sword: 3}}]
    effects:
      - type: passive
        does: Swords can be spent on upgrades only.
  - stage: 3
    name: Empty Camp
    tags: [land]
    produces: [{wood: 1}]
    upgrades: [{to: 4, cost: {coin: 6}}]
  - stage: 4
    name: Rich Forest
    tags: [land]
    produces: [{coin: 1, wood: 1}]
    fame: 3
    stays_in_play: true
