number: 11
stages:
  - stage: 1
    name: Wine Barrel
    tags: [cargo]
    effects:
      - type: activated
        does: Pay at most 4 goods; each one paid marks 1 box.
        steps: [{do: mark, most: 4}]
    tracks: [{boxes: 14, cost: [1 goods]}]
    rulings:
      - It turns over when you set sail; from then on it yields only as many resources as were stored.
  - stage: 4
    name: Wine Barrel
    tags: [cargo]
    effects:
      - type: activated
        does: Mark as many boxes as you like. With every box marked, destroy this card.
        steps: [{do: mark, most: 14}]
    tracks: [{boxes: 14, gain: [1 goods], complete: [{do: destroy}]}]
    keywords: [Destroy]
