number: 69
stages:
  - stage: 1
    name: Overgrown Chapel
    tags: [building]
    produces: [{herbs: 1}]
    upgrades: [{to: 2, cost: {coin: 1, wood: 1, stone: 2}}]
    effects:
      - type: time
        does: 1 friendly card in play gets sticker 38 (blessed). Single use; cross this effect out.
        once: true
        steps: [{do: sticker, stickers: [[38]], target: {friendly: true, cost: true, in_play: true}}]
    stickers: [38]
  - stage: 2
    name: Small Abbey
    tags: [building, land]
    produces: [{coin: 1}]
    upgrades: [{to: 3, cost: {wood: 2, metal: 2}}]
    effects:
      - type: time
        does: 1 friendly card in play gets sticker 38 (blessed). Single use; cross this effect out.
        once: true
        steps: [{do: sticker, stickers: [[38]], target: {friendly: true, cost: true, in_play: true}}]
    stickers: [38]
  - stage: 3
    name: Church Estate
    tags: [building, land]
    produces: [{coin: 2}]
    upgrades: [{to: 4, cost: {coin: 6}}]
    effects:
      - type: time
        does: 1 friendly card in play gets sticker 38 (blessed). Single use; cross this effect out.
        once: true
        steps: [{do: sticker, stickers: [[38]], target: {friendly: true, cost: true, in_play: true}}]
    stickers: [38]
  - stage: 4
    name: Church Property
    tags: [state]
    produces: [{coin: 2}]
    fame_rule: {count: symbol, of: blessed, each: 3}
    effects:
      - type: text
        does: Every blessing symbol in the kingdom makes this worth 3 fame.
