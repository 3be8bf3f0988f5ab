number: 106
stages:
  - stage: 1
    name: Weapon Supply
    tags: [cargo]
    effects:
      - type: activated
        does: Pay at most 4 swords; each one paid marks 1 box.
        steps: [{do: mark, most: 4}]
    tracks: [{boxes: 14, cost: [1 sword]}]
    rulings:
      - It turns over when you set sail; after that, only the amount loaded here is available.
  - stage: 4
    name: Weapon Supply
    tags: [cargo]
    effects:
      - type: activated
        does: Mark at most as many boxes as there are persons in play. With every box marked, destroy this card.
        steps: [{do: mark, most: 14}]
    tracks: [{boxes: 14, gain: [1 sword], complete: [{do: destroy}]}]
    keywords: [Destroy]
    rulings: [The number of persons in play caps the marks of one use.]
