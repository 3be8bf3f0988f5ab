number: 151
stages:
  - stage: 1
    name: Large Cargo
    tags: [cargo]
    effects:
      - type: activated
        does: Mark as many boxes as you like. With every box marked, destroy this card.
        steps: [{do: mark, most: 24}]
    tracks:
      - boxes: 24
        gain: [1 coin, 1 wood, 1 wood, 1 stone, 1 stone, 1 metal, 1 sword, 1 goods, 1 coin, 1 wood, 1 wood, 1
            stone, 1 stone, 1 metal, 1 sword, 1 goods, 1 coin, 1 wood, 1 wood, 1 stone, 1 stone, 1 metal, 1 sword,
          1 goods]
        complete: [{do: destroy}]
    keywords: [Destroy]
