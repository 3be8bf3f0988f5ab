number: 14
choose_side: true
stages:
  - stage: 1
    name: Charity
    permanent: true
    fame_rule: {count: highest_box}
    effects:
      - type: time
        does: Mark the leftmost empty box by paying the coins that it shows.
        steps: [{do: mark, count: 1}]
    tracks:
      - boxes: 8
        ordered: true
        cost: [6 coins, 8 coins, 10 coins, 12 coins, 15 coins, 20 coins, 25 coins, 30 coins]
        fame: [1, 2, 4, 8, 16, 32, 64, 128]
  - stage: 4
    name: Rent a Warrior
    permanent: true
    fame_rule: {count: marks, most: 150}
    effects:
      - type: passive
        does: Gain 2 coins by discarding 1 person that produces swords; tally 1 mark for each one discarded.
        steps: [{do: tally}]
    tally: true
