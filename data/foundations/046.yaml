number: 46
stages:
  - stage: 1
    name: Science
    permanent: true
    effects:
      - type: passive
        does: Pay science onto this card; tally the total paid.
        steps: [{do: tally}]
      - type: text
        does: Between rounds, any box whose number the tally has reached may be marked for its reward.
        when: between_rounds
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    leads_to: [59, 60, 61]
    stickers: [62]
    tally: true
    tracks:
      - boxes: 7
        gain:
          - one person gets sticker 62
          - one building gets sticker 62
          - one building gets sticker 62
          - discover 59
          - discover 60
          - discover 61
          - flip this card
        needs_tally: [10, 20, 30, 40, 55, 75, 100]
        rewards:
          1: [{do: sticker, stickers: [[62]], target: {tags: [person], among: all}}]
          2: [{do: sticker, stickers: [[62]], target: {tags: [building], among: all}}]
          3: [{do: sticker, stickers: [[62]], target: {tags: [building], among: all}}]
          4: [{do: discover, cards: [59]}]
          5: [{do: discover, cards: [60]}]
          6: [{do: discover, cards: [61]}]
          7: [{do: turn, stage: 4}]
  - stage: 4
    name: Science
    permanent: true
    fame: 25
    effects:
      - type: text
        does: Pay science onto this card; tally the total paid.
        steps: [{do: tally}]
      - type: text
        does: Between rounds, any box whose number the tally has reached may be marked for its reward.
        when: between_rounds
        steps: [{do: mark, count: 1}]
    leads_to: [62, 63]
    tally: true
    tracks:
      - boxes: 6
        gain:
          - discover 62
          - one friendly card gets 2 resource stickers
          - one card that produces science gets 3 resource stickers
          - one permanent card gets 1 mark
          - 2 permanent cards each get 1 mark
          - discover 63
        needs_tally: [25, 50, 75, 100, 150, 200]
        rewards:
          1: [{do: discover, cards: [62]}]
          2:
            - do: sticker
              stickers: [[1, 2, 3, 4, 5, 6, 62, herbs], [1, 2, 3, 4, 5, 6, 62, herbs]]
              target: {friendly: true, itself: true, among: all}
          3:
            - do: sticker
              stickers: [[1, 2, 3, 4, 5, 6, 62, herbs], [1, 2, 3, 4, 5, 6, 62, herbs], [1, 2, 3, 4, 5, 6, 62, herbs]]
              target: {produces: science, itself: true, among: all}
          4: [{do: mark, count: 1, target: {among: permanent}}]
          5: [{do: mark, count: 1, target: {among: permanent, count: 2}}]
          6: [{do: discover, cards: [63]}]
