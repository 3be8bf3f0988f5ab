number: 27
stages:
  - stage: 1
    name: Export
    permanent: true
    effects:
      - type: passive
        does: Pay goods onto this card; tally the total paid.
        steps: [{do: tally}]
      - type: text
        does: Between rounds, any box whose number the tally has reached may be marked for its reward.
        when: between_rounds
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    leads_to: [86]
    stickers: [1, 2, 3, 4, 5, 6, 7, 10]
    tracks:
      - boxes: 7
        gain:
          - one land gets sticker 1, 2 or 3
          - one person gets sticker 7
          - discover 86
          - one building gets sticker 4, 5 or 6
          - one friendly card gets sticker 2, 3, 4 or 5
          - any one card gets sticker 10
          - flip this card
        needs_tally: [10, 20, 30, 40, 55, 75, 100]
        rewards:
          1:
            - do: sticker
              stickers: [[1, 2, 3]]
              target: {among: all, tags: [land]}
          2:
            - do: sticker
              stickers: [[7]]
              target: {among: all, tags: [person]}
          3: [{do: discover, cards: [86]}]
          4:
            - do: sticker
              stickers: [[4, 5, 6]]
              target: {among: all, tags: [building]}
          5:
            - do: sticker
              stickers: [[2, 3, 4, 5]]
              target: {among: all, friendly: true, itself: true}
          6:
            - do: sticker
              stickers: [[10]]
              target: {among: all, itself: true}
          7: [{do: turn, stage: 4}]
    tally: true
    rulings: ['A reward may go on any card of the kingdom that fits, permanent ones too.']
  - stage: 4
    name: Mass Export
    permanent: true
    fame: 25
    effects:
      - type: passive
        does: Pay goods onto this card; tally the total paid.
        steps: [{do: tally}]
      - type: text
        does: Between rounds, any box whose number the tally has reached may be marked for its reward.
        when: between_rounds
        steps: [{do: mark, count: 1}]
    leads_to: [107, 117]
    stickers: [8, 10]
    tracks:
      - boxes: 7
        gain:
          - 2 different lands each get sticker 8
          - one person gets sticker 10
          - discover 107
          - one building gets sticker 10
          - one other permanent card gets a mark, with whatever that mark gives
          - as many other permanent cards as you like each get a mark
          - discover 117
        needs_tally: [25, 50, 75, 100, 150, 200, 250]
        rewards:
          1:
            - do: sticker
              stickers: [[8]]
              target: {among: all, tags: [land], count: 2}
          2:
            - do: sticker
              stickers: [[10]]
              target: {among: all, tags: [person]}
          3: [{do: discover, cards: [107]}]
          4:
            - do: sticker
              stickers: [[10]]
              target: {among: all, tags: [building]}
          5: [{do: mark, count: 1, target: {among: permanent}}]
          6: [{do: mark, count: 1, target: {among: permanent, every: true, optional: true}}]
          7: [{do: discover, cards: [117]}]
    tally: true
