number: 15
stages:
  - stage: 1
    name: Search for Uther's Tomb
    tags: [adventure]
    permanent: true
    effects:
      - type: forced
        does: 'On its discovery: discover 22, 23 and 24 (3 Wild Men) too.'
        when: revealed
        steps: [{do: discover, cards: [22, 23, 24]}]
      - type: passive
        does: Make 1 mark by discarding 3 persons. With every box marked, flip this card.
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    leads_to: [22, 23, 24]
    tracks: [{boxes: 6, cost: [3 persons], complete: [{do: turn, stage: 4}]}]
  - stage: 4
    name: The Green Armor
    tags: [item]
    permanent: true
    effects:
      - type: optional
        does: 'Whenever you like: 1 person in play or in the discard pile gets 1 armor (sticker 54, brown
          breastplate).'
        once: true
        no_ink: true
        steps: [{do: sticker, stickers: [[54]], target: {tags: [person], in_play: true, cost: true}}]
      - type: optional
        does: 1 mark saves the armored person from destruction or from any crossing out. With every box
          marked, destroy this card.
        steps: [{do: mark, count: 1}]
    stickers: [54, 55]
    tracks: [{boxes: 3, complete: [{do: destroy}]}]
    shields: {cards: {tags: [armored], among: all}, when: [destroyed, crossed]}
    keywords: [Destroy]
    rulings:
      - Its sticker is the breastplate, of which the sheet has one. The later print gives it the number 55.
