number: 125
stages:
  - stage: 1
    name: Large Temple
    tags: [building]
    fame: 18
    upgrades: [{to: 2, cost: {coin: 3, goods: 3}}]
    effects:
      - type: optional
        does: 'As the turn ends, discard this card: keep at most 5 other cards in play.'
  - stage: 2
    name: Ornate Temple
    tags: [building]
    fame: 22
    upgrades: [{to: 3, cost: {coin: 3, stone: 3, goods: 3}}]
    effects:
      - type: optional
        does: 'As the turn ends, discard this card: keep at most 5 other cards in play.'
  - stage: 3
    name: Legendary Temple
    tags: [building]
    fame: 28
    upgrades: [{to: 4, cost: {goods: 8}}]
    effects:
      - type: optional
        does: 'As the turn ends, discard this card: keep at most 5 other cards in play.'
  - stage: 4
    name: Temple of Light
    tags: [building]
    fame: 30
    fame_rule: {count: marks, each: 10, only_purged: true}
    effects:
      - type: optional
        does: 'As the turn ends, discard this card: keep at most 5 other cards in play.'
      - type: time
        does: 'Pay 4 goods: mark 1 box.'
        steps: [{do: mark, count: 1}]
    tracks: [{boxes: 4, cost: [4 goods]}]
    keywords: [Purge]
    rulings:
      - Its marks give fame only in a purge, never in a score.
