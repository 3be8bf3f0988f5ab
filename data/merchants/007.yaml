number: 7
stages:
  - stage: 1
    name: Grapes
    tags: [item]
    produces: [{goods: 1}]
    upgrades: [{to: 4, cost: {goods: 3}}]
    effects:
      - type: activated
        does: 'Make 1 mark: 1 land in play gets sticker 6 in place of another of its production.'
        bonus: true
        steps:
          - {do: mark, count: 1}
          - do: cross_out
            crosses: production
            target:
              tags: [land]
              produces: [coin, wood, stone, metal, sword, science, herbs]
              in_play: true
              cost: true
            then: [{do: sticker, stickers: [[6]], target: {those: true, every: true}}]
    stickers: [6]
    tracks: [{boxes: 3}]
  - stage: 4
    name: Wine
    tags: [item]
    produces: [{goods: 1}]
    effects:
      - type: time
        does: 'Pay 2 goods and make 1 mark: this stage gets sticker 6 as production.'
        bonus: true
        steps: [{do: mark, count: 1}, {do: sticker, stickers: [[6]]}]
    stickers: [6]
    tracks: [{boxes: 3, cost: [2 goods]}]
