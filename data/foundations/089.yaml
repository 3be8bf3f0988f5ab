number: 89
stages:
  - stage: 1
    name: Arthur
    tags: [person]
    produces: [{sword: 1}]
    effects:
      - type: activated
        does: Make 1 mark by discarding 2 persons. With every box marked, flip this card.
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    tracks: [{boxes: 3, cost: [2 persons], complete: [{do: turn, stage: 4}]}]
  - stage: 4
    name: King Arthur
    tags: [person, knight]
    produces: [{coin: 1, sword: 1}]
    fame: 13
    effects:
      - type: activated
        does: Discover 98 (round table).
        steps: [{do: discover, cards: [98]}]
      - type: activated
        does: 1 person in play gets sticker 11.
        steps: [{do: sticker, stickers: [[11]], target: {tags: [person], cost: true, in_play: true}}]
      - type: optional
        does: When 1 knight would be discarded, this card can go in his place; you still get what discarding
          that knight gives.
    leads_to: [98]
    stickers: [11]
