number: 112
stages:
  - stage: 1
    name: Stable
    tags: [building]
    upgrades: [{to: 2, cost: {wood: 3}}]
    effects:
      - type: time
        does: 'Pay 2 coins: discover 113.'
        steps: [{do: discover, cards: [113]}]
    leads_to: [113]
  - stage: 2
    name: Stable
    tags: [building]
    upgrades: [{to: 3, cost: {stone: 3}}]
    effects:
      - type: time
        does: 'Pay 2 coins: discover 114.'
        steps: [{do: discover, cards: [114]}]
    leads_to: [114]
  - stage: 3
    name: Large Stable
    tags: [building]
    upgrades: [{to: 4, cost: {coin: 4}}]
    effects:
      - type: time
        does: 'Pay 2 coins: discover 115.'
        steps: [{do: discover, cards: [115]}]
    leads_to: [115]
  - stage: 4
    name: Groom
    tags: [person]
    effects:
      - type: activated
        does: One horse in play bearing at most 1 sticker gets sticker 1, 2, 3 or 5.
        steps:
          - do: sticker
            stickers: [[1, 2, 3, 5]]
            target: {tags: [horse], most_stickers: 1, cost: true, in_play: true}
      - type: activated
        does: One discarded horse comes into play.
    stickers: [1, 2, 3, 5]
