number: 3
choose_side: true
stages:
  - stage: 1
    name: Exotic Garden
    permanent: true
    fame_rule: {count: highest_box}
    effects:
      - type: time
        does: Mark the leftmost empty box by paying the goods that it shows.
        steps: [{do: mark, count: 1}]
      - type: forced
        does: With every box marked, discover 28 and 29 (Herbs).
    leads_to: [28, 29]
    tracks:
      - boxes: 12
        ordered: true
        cost: [2 goods, 3 goods, 4 goods, 5 goods, 6 goods, 7 goods, 8 goods, 8 goods, 9 goods, 9 goods,
          9 goods, 10 goods]
        fame: [4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 50]
        complete: [{do: discover, cards: [28, 29]}]
  - stage: 4
    name: Land Claim
    tags: [event]
    fame_rule: {count: marks, each: 8}
    effects:
      - type: time
        does: 'Pay 10 swords: mark the leftmost empty box and discover the card that it names.'
        steps: [{do: mark, count: 1}]
    leads_to: [25, 26, 27]
    tracks:
      - boxes: 3
        ordered: true
        cost: [10 swords]
        gain: [discover 25, discover 26, discover 27]
        rewards:
          1: [{do: discover, cards: [25]}]
          2: [{do: discover, cards: [26]}]
          3: [{do: discover, cards: [27]}]
