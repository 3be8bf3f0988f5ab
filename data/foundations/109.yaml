number: 109
stages:
  - stage: 1
    name: Mosaics
    permanent: true
    fame_rule: {count: highest_box}
    effects:
      - type: time
        does: Mark the next box in sequence by paying as many pairs of 1 stone and 1 goods as it shows. The
          best marked box sets this card's fame.
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    tracks:
      - boxes: 10
        ordered: true
        cost:
          - 1 stone and 1 goods
          - 2 stone and 2 goods
          - 2 stone and 2 goods
          - 2 stone and 2 goods
          - 3 stone and 3 goods
          - 3 stone and 3 goods
          - 3 stone and 3 goods
          - 4 stone and 4 goods
          - 4 stone and 4 goods
          - 5 stone and 5 goods
        gain: ['', '', '', '', '', '', '', '', '', flip this card]
        fame: [2, 6, 10, 15, 23, 31, 40, 50, 60, 0]
        rewards: {10: [{do: turn, stage: 4}]}
  - stage: 4
    name: Mosaics
    tags: [furniture]
    equip: [building]
    equipped_produces: [{goods: 3}]
    fame: 75
    keywords: [Equip]
