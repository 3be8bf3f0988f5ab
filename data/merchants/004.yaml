number: 4
stages:
  - stage: 1
    name: Goat Fur
    tags: [item]
    effects:
      - type: activated
        does: 1 person in play gets sticker 1; afterwards rotate this card.
        steps:
          - {do: sticker, stickers: [[1]], target: {tags: [person], in_play: true, cost: true}}
          - {do: turn, stage: 2}
    turns_to: [2]
    stickers: [1]
  - stage: 2
    name: Camel Fur
    tags: [item]
    effects:
      - type: activated
        does: 1 person in play gets sticker 18; afterwards flip this card.
        steps:
          - {do: sticker, stickers: [[18]], target: {tags: [person], in_play: true, cost: true}}
          - {do: turn, stage: 3}
    turns_to: [3]
    stickers: [18]
    rulings:
      - The card calls sticker 18 production. By the publisher's erratum it is an effect, on every print.
  - stage: 3
    name: Cheeta Fur
    tags: [item]
    effects:
      - type: activated
        does: 1 person in play gets sticker 7; afterwards rotate this card.
        steps:
          - {do: sticker, stickers: [[7]], target: {tags: [person], in_play: true, cost: true}}
          - {do: turn, stage: 4}
    turns_to: [4]
    stickers: [7]
  - stage: 4
    name: Rabbit Fur
    tags: [item]
    effects:
      - type: destroy
        does: 1 person in play gets sticker 17.
        steps:
          - {do: sticker, stickers: [[17]], target: {tags: [person], in_play: true, cost: true}}
          - {do: destroy}
    stickers: [17]
