number: 83
stages:
  - stage: 1
    name: New Paradigm
    permanent: true
    effects:
      - type: text
        does: Pay science onto this card; tally the total paid.
        steps: [{do: tally}]
      - type: text
        does: Between rounds, any box whose number the tally has reached may be marked for its reward.
        when: between_rounds
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    leads_to: [76, 84, 85]
    stickers: [62]
    tally: true
    tracks:
      - boxes: 7
        gain:
          - one person gets sticker 62
          - discover 76
          - discover 84
          - one person gets a resource sticker of your choice
          - one building gets a resource sticker of your choice
          - discover 85
          - flip this card
        needs_tally: [10, 20, 30, 40, 55, 75, 125]
        rewards:
          1: [{do: sticker, stickers: [[62]], target: {tags: [person], among: all}}]
          2: [{do: discover, cards: [76]}]
          3: [{do: discover, cards: [84]}]
          4: [{do: sticker, stickers: [[1, 2, 3, 4, 5, 6, 62, herbs]], target: {tags: [person], among: all}}]
          5: [{do: sticker, stickers: [[1, 2, 3, 4, 5, 6, 62, herbs]], target: {tags: [building], among: all}}]
          6: [{do: discover, cards: [85]}]
          7: [{do: turn, stage: 4}]
  - stage: 4
    name: Practical Science
    permanent: true
    fame: 25
    effects:
      - type: passive
        does: Pay science onto this card; tally the total paid.
        steps: [{do: tally}]
      - type: text
        does: Between rounds, any box whose number the tally has reached may be marked for its reward.
        when: between_rounds
        steps: [{do: mark, count: 1}]
    leads_to: [86, 87]
    stickers: [1]
    tally: true
    tracks:
      - boxes: 6
        gain:
          - 3 friendly cards each get sticker 1
          - 3 cards each get a production of your choice boosted
          - one permanent card gets a mark
          - 2 permanent cards each get a mark
          - discover 86
          - discover 87
        needs_tally: [25, 75, 125, 175, 225, 300]
        rewards:
          1: [{do: sticker, stickers: [[1]], target: {friendly: true, itself: true, count: 3, among: all}}]
          2: [{do: boost, target: {itself: true, count: 3, among: all}}]
          3: [{do: mark, count: 1, target: {among: permanent}}]
          4: [{do: mark, count: 1, target: {among: permanent, count: 2}}]
          5: [{do: discover, cards: [86]}]
          6: [{do: discover, cards: [87]}]
