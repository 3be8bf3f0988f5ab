number: 8
stages:
  - stage: 1
    name: Fishing
    permanent: true
    fame_rule: {count: highest_box}
    effects:
      - type: time
        does: Mark the leftmost empty box by discarding as many seafaring cards as that box shows.
        steps: [{do: mark, count: 1}]
    tracks:
      - boxes: 10
        ordered: true
        cost: [1 seafaring, 1 seafaring, 1 seafaring, 2 seafaring, 2 seafaring, 2 seafaring, 3 seafaring,
          3 seafaring, 3 seafaring, 4 seafaring]
        fame: [1, 4, 7, 10, 14, 19, 25, 32, 40, 50]
