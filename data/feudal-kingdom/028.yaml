number: 28
stages:
  - stage: 1
    name: Volcanic Eruption
    tags: [event]
    negative: true
    effects:
      - type: forced
        does: With this card in play, the next land played is destroyed; when that happens, this card flips.
        steps: [{do: destroy, target: {tags: [land], in_play: true}, then: [{do: turn, stage: 4}]}]
    turns_to: [4]
    keywords: [Destroy]
    rulings:
      - A land that is played together with it is safe. Of 2 lands in one advance, you pick the one that is
        destroyed.
  - stage: 3
    name: Young Forest
    tags: [land]
    effects:
      - type: time
        does: Mark the next box in sequence. A starred box (1st, 3rd, 5th) puts sticker 2 on this stage as production.
        steps: [{do: mark, count: 1}]
    stickers: [2]
    tracks:
      - boxes: 5
        ordered: true
        gain:
          - sticker 2 as production here
          - ''
          - sticker 2 as production here
          - ''
          - sticker 2 as production here
        rewards:
          1: [{do: sticker, stickers: [[2]]}]
          3: [{do: sticker, stickers: [[2]]}]
          5: [{do: sticker, stickers: [[2]]}]
  - stage: 4
    name: Ashlands
    tags: [land]
    fame: -2
    upgrades: [{to: 3, cost: {coin: 2}}]
