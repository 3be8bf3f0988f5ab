number: 36
stages:
  - stage: 1
    name: Mercenary
    tags: [person]
    upgrades: [{to: 4, cost: {coin: 3, metal: 1}}]
    effects:
      - type: activated
        does: 'Pay 2 coins: mark 1 or 2 boxes.'
        steps: [{do: mark, most: 2}]
    tracks: [{boxes: 8, gain: [1 sword]}]
  - stage: 4
    name: Sir ___
    tags: [person, knight]
    produces: [{sword: 1}]
    fame: 3
    effects:
      - type: time
        does: 'Pay 3 metal: this stage gets sticker 5. Single use; cross this effect out.'
        once: true
        steps: [{do: sticker, stickers: [[5]]}]
      - type: time
        does: 'Pay 4 metal: this stage gets sticker 5. Single use; cross this effect out.'
        once: true
        steps: [{do: sticker, stickers: [[5]]}]
    stickers: [5]
