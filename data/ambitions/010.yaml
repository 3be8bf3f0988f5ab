number: 10
choose_side: true
printed_titles: [Trading Network]
stages:
  - stage: 1
    name: Merchant's Guild
    permanent: true
    effects:
      - type: time
        does: Mark the leftmost empty box by paying the coins and goods that it shows.
        steps: [{do: mark, count: 1}]
      - type: forced
        does: With every box marked, 1 card that has production gets sticker 48, and you discover 21 (Trading
          Network).
    leads_to: [21]
    stickers: [48]
    tracks:
      - boxes: 8
        ordered: true
        cost: [2 coins and 2 goods, 2 coins and 2 goods, 3 coins and 3 goods, 3 coins and 3 goods,
          4 coins and 4 goods, 4 coins and 4 goods, 5 coins and 5 goods, 6 coins and 6 goods]
        gain: ['', '', '', '', '', '', '', discover 21]
        complete:
          - {do: sticker, stickers: [[48]], target: {produces: any, in_play: true}}
          - {do: discover, cards: [21]}
    rulings:
      - Sticker 48 gives nothing that is counted here. If yours changes production or fame, correct the card
        that gets it.
  - stage: 4
    name: Deconstruction
    tags: [event]
    produces: [{stone: 2}]
    effects:
      - type: activated
        does: Gain 4 stone by discarding 1 building.
