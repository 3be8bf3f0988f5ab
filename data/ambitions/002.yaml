number: 2
choose_side: true
stages:
  - stage: 1
    name: Marble Quarry
    tags: [land]
    fame_rule: {count: producers, of: goods, each: 3}
    effects:
      - type: time
        does: 'Pay 3 stone and 3 goods and make 1 mark: 1 stone-producing card in play or in the discard pile
          gets sticker 6.'
        bonus: true
        steps:
          - {do: mark, count: 1}
          - {do: sticker, stickers: [[6]], target: {produces: stone, in_play: true, cost: true}}
    stickers: [6]
    tracks: [{boxes: 6, cost: [3 stone and 3 goods], gain: [sticker 6 on a card that produces stone]}]
  - stage: 4
    name: Cavalry
    permanent: true
    effects:
      - type: time
        does: 'Mark 1 box by paying the swords and metal that it shows: 1 person in play or in the discard
          pile gets sticker 63 (red rider) as a tab, folded over its top edge.'
        steps: [{do: mark, count: 1}]
      - type: passive
        does: 'At most once a turn: you may play the next card in the deck that has this tab.'
    stickers: [63]
    tracks:
      - boxes: 3
        cost: [4 swords and 4 metal, 5 swords and 5 metal, 6 swords and 6 metal]
        gain: [sticker 63 on a person]
        rewards:
          1: [{do: sticker, stickers: [[63]], target: {tags: [person], without_sticker: 63, in_play: true}}]
          2: [{do: sticker, stickers: [[63]], target: {tags: [person], without_sticker: 63, in_play: true}}]
          3: [{do: sticker, stickers: [[63]], target: {tags: [person], without_sticker: 63, in_play: true}}]
    keywords: [Tab]
