number: 77
stages:
  - stage: 1
    name: Mystic Scholar
    tags: [person]
    upgrades: [{to: 4, also: 5 cards that have production}]
    effects:
      - type: passive
        does: No science can be gained.
      - type: optional
        does: 'As the turn ends, make 1 mark: 1 friendly card in play gets sticker 6.'
        bonus: true
        steps:
          - {do: mark, count: 1}
          - {do: sticker, stickers: [[6]], target: {friendly: true, itself: true, cost: true, in_play: true}}
    stickers: [6]
    tracks: [{boxes: 3}]
  - stage: 4
    name: Mystic Scholar
    tags: [person, mage]
    fame: 5
    effects:
      - type: passive
        does: No science can be gained.
      - type: activated
        does: Discard at least 1 card that produces science; each science in the discarded production gives 1
          resource of your choice.
