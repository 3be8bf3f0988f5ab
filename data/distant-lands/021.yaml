number: 21
stages:
  - stage: 1
    name: Fleet Maneuvers
    permanent: true
    fame_rule: {count: highest_box}
    effects:
      - type: time
        does: Mark the leftmost empty box by discarding as many seafaring cards as that box shows.
        steps: [{do: mark, count: 1}]
    tracks:
      - boxes: 12
        ordered: true
        cost: [2 seafaring, 2 seafaring, 3 seafaring, 3 seafaring, 3 seafaring, 4 seafaring, 4 seafaring, 4 seafaring,
          4 seafaring, 5 seafaring, 6 seafaring, 7 seafaring]
        fame: [2, 4, 7, 10, 13, 17, 21, 25, 29, 35, 42, 50]
    rulings:
      - Boxes go in order, one a turn, unless some effect keeps the turn from ending.
      - The cost counts seafaring tags rather than cards.
      - "[[dl:83/3]] pays 2 of the cost."
      - "[[dl:86/3]] pays 2 of the cost."
