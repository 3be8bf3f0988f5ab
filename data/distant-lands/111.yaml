number: 111
choose_side: true
stages:
  - stage: 1
    name: Remains
    tags: [cargo]
    effects:
      - type: activated
        does: Mark as many boxes as you like. With every box marked, destroy this card.
        steps: [{do: mark, most: 8}]
    tracks: [{boxes: 8, gain: [1 wood], complete: [{do: destroy}]}]
    keywords: [Destroy]
  - stage: 4
    name: Remains
    tags: [cargo]
    effects:
      - type: activated
        does: Mark as many boxes as you like. With every box marked, destroy this card.
        steps: [{do: mark, most: 9}]
    tracks: [{boxes: 9, gain: [1 coin], complete: [{do: destroy}]}]
    keywords: [Destroy]
