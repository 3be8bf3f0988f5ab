number: 14
stages:
  - stage: 1
    name: Basketry
    permanent: true
    fame_rule: {count: highest_box}
    effects:
      - type: passive
        does: Mark the leftmost empty box by discarding 1 person and paying the wood that the box shows; take
          5 goods.
        steps: [{do: mark, count: 1}]
    tracks:
      - boxes: 6
        ordered: true
        cost: [1 person and 2 wood, 1 person and 3 wood, 1 person and 4 wood, 1 person and 5 wood,
          1 person and 5 wood, 1 person and 6 wood]
        gain: [5 goods]
        fame: [1, 2, 4, 8, 16, 32]
