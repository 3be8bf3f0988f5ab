number: 106
stages:
  - stage: 1
    name: Camelot
    tags: [building]
    fame: 15
    upgrades: [{to: 2, cost: {wood: 2, stone: 4}}]
  - stage: 2
    name: Camelot
    tags: [building]
    fame: 20
    upgrades: [{to: 3, cost: {metal: 2, wood: 1, stone: 3}}]
  - stage: 3
    name: Camelot
    tags: [building]
    fame: 30
    upgrades: [{to: 4, cost: {metal: 3, stone: 6}}]
  - stage: 4
    name: Camelot
    tags: [building]
    fame: 40
    fame_rule: {count: marks, each: 5}
    effects:
      - type: optional
        does: As the turn ends, mark 1 box provided the deck is empty.
        steps: [{do: mark, count: 1}]
    tracks: [{boxes: 8}]
