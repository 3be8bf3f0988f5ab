number: 62
stages:
  - stage: 1
    name: Curiosity
    tags: [event]
    effects:
      - type: activated
        does: By flipping this card, discover one of 139, 140, 141 or 142 (an expedition).
        steps: [{do: discover, cards: [139, 140, 141, 142], count: 1}, {do: turn, stage: 4}]
    turns_to: [4]
    leads_to: [139, 140, 141, 142]
    rulings: ['Using the effect flips the card, so it yields just 1 expedition, once.']
  - stage: 4
    name: Debris
    tags: [cargo]
    effects:
      - type: activated
        does: Mark as many boxes as you like. With every box marked, destroy this card.
        steps: [{do: mark, most: 8}]
    tracks:
      - boxes: 8
        gain: [1 coin, 1 coin, 1 coin, 1 coin, 1 wood, 1 wood, 1 wood, 1 wood]
        complete: [{do: destroy}]
    keywords: [Destroy]
