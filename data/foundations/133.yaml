number: 133
choose_side: true
stages:
  - stage: 1
    name: Earl Alistair
    tags: [person]
    produces: [{coin: 2, goods: 2}]
  - stage: 4
    name: Goldharvest Estate
    tags: [land]
    effects:
      - type: time
        does: One other land in play whose production is below 5 gets sticker 1 or 6.
        steps:
          - do: sticker
            stickers: [[1, 6]]
            target: {tags: [land], most_production: 4, cost: true, in_play: true}
    stickers: [1, 6]
