number: 66
stages:
  - stage: 1
    name: Young Percival
    tags: [person]
    produces: [{sword: 1}]
    effects:
      - type: activated
        does: Make 1 mark by discarding 1 blessed card. With every box marked, flip this card.
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    tracks: [{boxes: 4, cost: [1 blessed card], complete: [{do: turn, stage: 4}]}]
  - stage: 4
    name: Sir Percival
    tags: [person, knight]
    symbols: [blessed]
    produces: [{sword: 2}]
    fame: 5
