number: 114
stages:
  - stage: 1
    name: Young Painter
    tags: [person]
    upgrades: [{to: 2, cost: {goods: 2}}]
    effects:
      - type: activated
        does: Pay 1 coin for 1 goods.
  - stage: 2
    name: Painter
    tags: [person]
    produces: [{goods: 1}]
    upgrades: [{to: 3, cost: {goods: 4}}]
  - stage: 3
    name: Michelangelo
    tags: [person]
    produces: [{goods: 2}]
    fame: 7
    effects:
      - type: time
        does: 'Pay 3 goods: 1 building that has no sticker 10 gets one.'
        steps:
          - do: sticker
            stickers: [[10]]
            target: {tags: [building], without_sticker: 10, cost: true, in_play: true}
    stickers: [10]
