number: 12
stages:
  - stage: 1
    name: River
    tags: [land]
    produces: [{coin: 1}]
    upgrades: [{to: 2, cost: {wood: 3}}]
  - stage: 2
    name: Bridge
    tags: [land]
    produces: [{coin: 1}]
    fame: 2
    upgrades: [{to: 3, cost: {stone: 3}}]
  - stage: 3
    name: Stone Bridge
    tags: [land]
    produces: [{coin: 1}]
    fame: 4
    upgrades: [{to: 4, cost: {coin: 2}}]
  - stage: 4
    name: Explorers
    tags: [person]
    produces: [{coin: 1}]
    fame: 4
    effects:
      - type: activated
        does: Discover one of 71, 72, 73 or 74; this card then rotates.
        steps: [{do: discover, cards: [71, 72, 73, 74], count: 1}, {do: turn, stage: 3}]
    turns_to: [3]
    leads_to: [71, 72, 73, 74]
