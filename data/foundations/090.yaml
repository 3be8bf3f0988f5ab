number: 90
stages:
  - stage: 1
    name: Virtues
    permanent: true
    effects:
      - type: passive
        does: Discard knights or ladies for this card; tally the total discarded.
        steps: [{do: tally}]
      - type: text
        does: Between rounds, any box whose number the tally has reached may be marked for its reward.
        when: between_rounds
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    stickers: [1, 2, 3, 4, 5, 6, 7, 10]
    tally: true
    tracks:
      - boxes: 7
        gain:
          - one knight gets sticker 10
          - 2 knights each get sticker 10
          - 2 ladies each get 1 resource sticker (1-6)
          - 2 knights each get sticker 5
          - 2 knights each get sticker 1
          - one knight gets sticker 7
          - flip this card
        needs_tally: [3, 6, 10, 15, 24, 35, 50]
        rewards:
          1: [{do: sticker, stickers: [[10]], target: {tags: [knight], among: all}}]
          2: [{do: sticker, stickers: [[10]], target: {tags: [knight], count: 2, among: all}}]
          3: [{do: sticker, stickers: [[1, 2, 3, 4, 5, 6]], target: {tags: [lady], count: 2, among: all}}]
          4: [{do: sticker, stickers: [[5]], target: {tags: [knight], count: 2, among: all}}]
          5: [{do: sticker, stickers: [[1]], target: {tags: [knight], count: 2, among: all}}]
          6: [{do: sticker, stickers: [[7]], target: {tags: [knight], among: all}}]
          7: [{do: turn, stage: 4}]
  - stage: 4
    name: Virtues
    permanent: true
    fame: 25
    effects:
      - type: passive
        does: Discard knights or ladies for this card; tally the total discarded.
        steps: [{do: tally}]
      - type: text
        does: Whenever you like, any box whose number the tally has reached may be marked for its reward.
        steps: [{do: mark, count: 1}]
    leads_to: [105]
    stickers: [17]
    tally: true
    tracks:
      - boxes: 6
        gain:
          - every knight in the discard pile is played
          - every lady in the discard pile is played
          - every negative card in the deck is discarded, and the deck is shuffled
          - one enemy in play is destroyed
          - one knight or lady gets sticker 17
          - discover 105
        needs_tally: [10, 20, 35, 50, 60, 75]
        rewards:
          4: [{do: destroy, target: {tags: [enemy], in_play: true}}]
          5: [{do: sticker, stickers: [[17]], target: {tags: [knight, lady], among: all}}]
          6: [{do: discover, cards: [105]}]
    keywords: [Destroy]
