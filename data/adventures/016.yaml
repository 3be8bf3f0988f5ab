number: 16
stages:
  - stage: 1
    name: Building the Bridge
    tags: [adventure]
    permanent: true
    effects:
      - type: passive
        does: Mark a box by paying what its row shows. With every box marked, rotate this card.
        steps: [{do: mark, count: 1}]
    turns_to: [2]
    tracks:
      - boxes: 6
        cost: [5 wood, 5 wood, 3 stone, 3 stone, 4 stone, 4 stone]
        complete: [{do: turn, stage: 2}]
  - stage: 2
    name: Reclaiming the Relic
    tags: [event]
    effects:
      - type: passive
        does: Pay 2 swords for 1 mark. With every box marked, flip this card.
        steps: [{do: mark, count: 1}]
    turns_to: [3]
    tracks: [{boxes: 8, cost: [2 swords], complete: [{do: turn, stage: 3}]}]
  - stage: 3
    name: The White Cowl
    tags: [item]
    fame: 6
    effects:
      - type: activated
        does: 1 friendly card in play gets sticker 38 (pale gold star), making it blessed.
        steps: [{do: sticker, stickers: [[38]], target: {friendly: true, in_play: true, cost: true}}]
      - type: activated
        does: 'Pick 1 blessed card in play: either gain the resources it produces or use 1 of its activated
          effects.'
    stickers: [38]
    keywords: [Blessed]
