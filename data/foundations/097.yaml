number: 97
stages:
  - stage: 1
    name: Godfrey
    tags: [person]
    produces: [{sword: 1}]
    upgrades: [{to: 4, cost: {coin: 2, wood: 2, goods: 2}}]
  - stage: 4
    name: Sir Godfrey
    tags: [person, knight]
    effects:
      - type: optional
        does: 'On being played: make 1 mark and play 1 enemy out of the discard pile; for that, this stage
          gets 1 resource sticker of your choice.'
        steps: [{do: mark, count: 1}, {do: sticker, stickers: [[1, 2, 3, 4, 5, 6, 62, herbs]]}]
    tracks: [{boxes: 4}]
