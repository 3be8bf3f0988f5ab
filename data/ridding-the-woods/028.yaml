number: 28
stages:
  - stage: 1
    name: Treasury
    permanent: true
    fame_rule: {count: highest_box}
    effects:
      - type: time
        does: Mark the leftmost empty box by paying the coins that it shows.
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    tracks:
      - boxes: 12
        ordered: true
        cost: [1 coin, 2 coins, 3 coins, 4 coins, 5 coins, 6 coins, 7 coins, 8 coins, 9 coins, 10 coins,
          11 coins, 12 coins]
        gain: ['', '', '', '', '', '', '', '', '', '', '', flip this card]
        fame: [1, 2, 3, 5, 7, 10, 14, 19, 25, 32, 40, 0]
        complete: [{do: turn, stage: 4}]
  - stage: 4
    name: Famed Treasury
    permanent: true
    fame: 50
    fame_rule: {count: highest_box}
    effects:
      - type: time
        does: Mark the leftmost empty box by paying the coins that it shows.
        steps: [{do: mark, count: 1}]
    tracks:
      - boxes: 10
        ordered: true
        cost: [13 coins, 14 coins, 15 coins, 16 coins, 17 coins, 18 coins, 19 coins, 20 coins, 25 coins,
          30 coins]
        fame: [10, 20, 30, 40, 50, 60, 70, 80, 100, 125]
