number: 12
stages:
  - stage: 1
    name: Metal Supply
    tags: [cargo]
    effects:
      - type: activated
        does: Pay at most 4 metal; each one paid marks 1 box.
        steps: [{do: mark, most: 4}]
    tracks: [{boxes: 14, cost: [1 metal]}]
    rulings:
      - It turns over when you set sail; from then on it yields only as many resources as were stored.
  - stage: 4
    name: Metal Supply
    tags: [cargo]
    effects:
      - type: activated
        does: Mark as many boxes as you like. With every box marked, destroy this card.
        steps: [{do: mark, most: 14}]
    tracks: [{boxes: 14, gain: [1 metal], complete: [{do: destroy}]}]
    keywords: [Destroy]
