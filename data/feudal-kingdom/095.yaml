number: 95
choose_side: true
stages:
  - stage: 1
    name: Astronomer
    tags: [person]
    fame_rule: {count: marks, each: 2}
    effects:
      - type: activated
        does: 'Pay 2 coins: mark 1 box.'
        steps: [{do: mark, count: 1}]
    tracks: [{boxes: 16, cost: [2 coins]}]
  - stage: 4
    name: Astrologist
    tags: [person]
    produces: [{sword: 1}]
    effects:
      - type: activated
        does: Move at most 3 other cards from play to the deck's top or bottom.
