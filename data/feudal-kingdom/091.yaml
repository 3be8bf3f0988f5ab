number: 91
stages:
  - stage: 1
    name: Build an Ark
    permanent: true
    effects:
      - type: time
        does: Mark the next box in order by paying the wood it shows. Once all are marked, flip this card.
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    tracks:
      - boxes: 5
        ordered: true
        cost: [2 wood, 4 wood, 6 wood, 8 wood, 10 wood]
        gain: ['', '', '', '', flip this card]
        complete: [{do: turn, stage: 4}]
  - stage: 4
    name: The Ark
    tags: [seafaring, ship]
    fame: 24
    fame_rule: {count: marks, each: 1}
    effects:
      - type: activated
        does: Each pair of persons in play marks 1 box.
        steps: [{do: mark, most: 16}]
    tracks: [{boxes: 16}]
