number: 5
stages:
  - stage: 1
    name: Weaving
    permanent: true
    fame_rule: {count: highest_box}
    effects:
      - type: time
        does: Mark the leftmost empty box by discarding 1 person and paying the coins that the box shows.
        steps: [{do: mark, count: 1}]
    tracks:
      - boxes: 10
        ordered: true
        cost: [1 person and 2 coins, 1 person and 2 coins, 1 person and 3 coins, 1 person and 3 coins,
          1 person and 4 coins, 1 person and 4 coins, 1 person and 5 coins, 1 person and 5 coins,
          1 person and 6 coins, 1 person and 7 coins]
        fame: [1, 4, 7, 10, 14, 19, 25, 32, 40, 50]
