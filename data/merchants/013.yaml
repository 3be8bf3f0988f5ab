number: 13
stages:
  - stage: 1
    name: Brewing
    permanent: true
    fame_rule: {count: highest_box}
    effects:
      - type: passive
        does: Mark the leftmost empty box by paying the coins that it shows and discarding that many persons;
          take 5 goods.
        steps: [{do: mark, count: 1}]
    tracks:
      - boxes: 6
        ordered: true
        cost: [2 persons and 2 coins, 2 persons and 2 coins, 2 persons and 2 coins, 3 persons and 3 coins,
          3 persons and 3 coins, 4 persons and 4 coins]
        gain: [5 goods]
        fame: [1, 2, 4, 8, 16, 32]
