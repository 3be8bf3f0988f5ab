number: 86
stages:
  - stage: 1
    name: Dubbing
    tags: [event]
    stays_in_play: true
    effects:
      - type: forced
        does: As the round ends, 1 person gets stickers 1, 5 and 11; afterwards flip this card.
        when: end_of_round
        steps:
          - {do: sticker, stickers: [[1], [5], [11]], target: {tags: [person], in_play: true}}
          - {do: turn, stage: 4}
    turns_to: [4]
    stickers: [1, 5, 11]
  - stage: 4
    name: Renovation
    tags: [event]
    stays_in_play: true
    effects:
      - type: forced
        does: As the round ends, 1 building gets sticker 2 or 3, plus sticker 4 or 6; afterwards this card is
          destroyed.
        when: end_of_round
        steps: [{do: sticker, stickers: [[2, 3], [4, 6]], target: {tags: [building], in_play: true}}, {do: destroy}]
    stickers: [2, 3, 4, 6]
    keywords: [Destroy]
