number: 92
choose_side: true
stages:
  - stage: 1
    name: ___
    tags: [person]
    produces: [{goods: 1}]
    effects:
      - type: forced
        does: 'First time played: name this card.'
        once: true
        steps: [{do: name}]
      - type: forced
        does: 'Second time played: this card gets sticker 5 or 10.'
        once: true
        steps: [{do: sticker, stickers: [[5, 10]]}]
      - type: forced
        does: 'Third time played: this card gets sticker 6 or 10.'
        once: true
        steps: [{do: sticker, stickers: [[6, 10]]}]
    stickers: [5, 6, 10]
  - stage: 4
    name: ___
    tags: [person]
    stays_in_play: true
    effects:
      - type: forced
        does: 'First time played: name this card.'
        once: true
        steps: [{do: name}]
      - type: forced
        does: 'Second time played: this card gets 1 resource sticker of your choice (1-6).'
        once: true
        steps: [{do: sticker, stickers: [[1, 2, 3, 4, 5, 6]]}]
      - type: forced
        does: 'Third time played: this card gets 1 resource sticker of your choice (1-6).'
        once: true
        steps: [{do: sticker, stickers: [[1, 2, 3, 4, 5, 6]]}]
    stickers: [1, 2, 3, 4, 5, 6]
