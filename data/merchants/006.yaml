number: 6
stages:
  - stage: 1
    name: Grain
    tags: [item]
    effects:
      - type: activated
        does: 'Make 1 mark: 1 land in play gets sticker 1 as production.'
        bonus: true
        steps:
          - {do: mark, count: 1}
          - {do: sticker, stickers: [[1]], target: {tags: [land], in_play: true, cost: true}}
    stickers: [1]
    tracks: [{boxes: 3}]
