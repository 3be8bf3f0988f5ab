number: 79
stages:
  - stage: 1
    name: Villa
    tags: [building]
    upgrades: [{to: 2, cost: {wood: 2, stone: 2}}]
    effects:
      - type: optional
        does: 'As the turn ends, discard this card: keep 1 person in play.'
  - stage: 2
    name: Estate
    tags: [building]
    fame: 3
    upgrades: [{to: 3, cost: {wood: 2, stone: 4}}]
    effects:
      - type: optional
        does: 'As the turn ends, discard this card: keep 2 persons in play.'
  - stage: 3
    name: Mansion
    tags: [building]
    fame: 7
    upgrades: [{to: 4, cost: {stone: 2, coin: 4}}]
    effects:
      - type: optional
        does: 'As the turn ends, discard this card: keep 1 card of your choice in play.'
  - stage: 4
    name: Palace
    tags: [building]
    fame: 12
    effects:
      - type: optional
        does: 'As the turn ends, discard this card: keep 2 cards of your choice in play.'
