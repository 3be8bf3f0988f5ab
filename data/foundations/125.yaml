number: 125
stages:
  - stage: 1
    name: Noble Houses
    permanent: true
    effects:
      - type: time
        does: 'Pay 6 coins: mark the next box in reading order and discover the card that it shows. With every
          box marked, destroy this card.'
        steps: [{do: mark, count: 1}]
    leads_to: [131, 132, 133, 134, 135, 136, 137, 138, 139]
    tracks:
      - boxes: 9
        ordered: true
        cost: [6 coins]
        gain:
          - discover 131
          - discover 132
          - discover 133
          - discover 134
          - discover 135
          - discover 136
          - discover 137
          - discover 138
          - discover 139
        rewards:
          1: [{do: discover, cards: [131]}]
          2: [{do: discover, cards: [132]}]
          3: [{do: discover, cards: [133]}]
          4: [{do: discover, cards: [134]}]
          5: [{do: discover, cards: [135]}]
          6: [{do: discover, cards: [136]}]
          7: [{do: discover, cards: [137]}]
          8: [{do: discover, cards: [138]}]
          9: [{do: discover, cards: [139]}]
        complete: [{do: destroy}]
    keywords: [Destroy]
