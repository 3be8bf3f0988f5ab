number: 144
choose_side: true
stages:
  - stage: 1
    name: Irrigation
    tags: [land, invention]
    effects:
      - type: optional
        does: 'Each time this card gets sticker 1, 2 or 6: discard it, and that production is boosted.'
        when: stickered
        steps: [{do: boost, target: {cards: [144], itself: true, produces: [coin, wood, goods], cost: true}}]
    stickers: [1, 2, 6]
    rulings:
      - Pick the resource of the sticker that it has just got.
  - stage: 4
    name: Mine Shaft
    tags: [building, invention]
    effects:
      - type: optional
        does: 'On getting a resource sticker: discard this card and make 1 mark, and it gets 1 more resource
          sticker of your choice.'
        when: stickered
        steps: [{do: mark, count: 1}, {do: sticker, stickers: [[1, 2, 3, 4, 5, 6, 62, herbs]]}]
    tracks: [{boxes: 3}]
