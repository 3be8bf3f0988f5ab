number: 6
choose_side: true
stages:
  - stage: 1
    name: Grand Bazaar
    permanent: true
    fame_rule: {count: highest_box}
    effects:
      - type: time
        does: Mark the leftmost empty box by paying the coins and wood that it shows.
        steps: [{do: mark, count: 1}]
    tracks:
      - boxes: 8
        ordered: true
        cost: [1 coin and 1 wood, 2 coins and 2 wood, 3 coins and 3 wood, 4 coins and 4 wood,
          5 coins and 5 wood, 6 coins and 6 wood, 7 coins and 7 wood, 8 coins and 8 wood]
        fame: [2, 5, 9, 14, 20, 28, 38, 50]
  - stage: 4
    name: Palisades
    permanent: true
    fame_rule: {count: highest_box}
    effects:
      - type: time
        does: Mark the leftmost empty box by paying the swords and wood that it shows. With each mark, 1
          building in play or in the discard pile gets sticker 5.
        steps: [{do: mark, count: 1}]
    stickers: [5]
    tracks:
      - boxes: 4
        ordered: true
        cost: [4 swords and 2 wood, 6 swords and 3 wood, 8 swords and 4 wood, 10 swords and 5 wood]
        gain: [sticker 5 on a building]
        fame: [2, 4, 8, 16]
        rewards:
          1: [{do: sticker, stickers: [[5]], target: {tags: [building], in_play: true}}]
          2: [{do: sticker, stickers: [[5]], target: {tags: [building], in_play: true}}]
          3: [{do: sticker, stickers: [[5]], target: {tags: [building], in_play: true}}]
          4: [{do: sticker, stickers: [[5]], target: {tags: [building], in_play: true}}]
