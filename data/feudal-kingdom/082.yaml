number: 82
stages:
  - stage: 1
    name: Shrine
    tags: [land]
    fame: 3
    upgrades: [{to: 2, cost: {coin: 3}}]
    effects:
      - type: optional
        does: 'As the turn ends, discard this card: keep 1 other card in play.'
  - stage: 2
    name: Sanctuary
    tags: [building]
    fame: 5
    upgrades: [{to: 3, cost: {stone: 2, coin: 3}}]
    effects:
      - type: optional
        does: 'As the turn ends, discard this card: keep at most 2 other cards in play.'
  - stage: 3
    name: Oratory
    tags: [building]
    fame: 9
    upgrades: [{to: 4, cost: {coin: 2, wood: 2, stone: 2}}]
    effects:
      - type: optional
        does: 'As the turn ends, discard this card: keep at most 3 other cards in play.'
  - stage: 4
    name: Temple
    tags: [building]
    fame: 15
    effects:
      - type: optional
        does: 'As the turn ends, discard this card: keep at most 4 other cards in play.'
