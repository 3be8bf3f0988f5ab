number: 19
stages:
  - stage: 1
    name: Ship Wreck
    tags: [structure]
    fame: -5
    effects:
      - type: activated
        does: Mark 1 or 2 boxes of your choice. With every box marked, destroy this card.
        steps: [{do: mark, most: 2}]
    tracks:
      - boxes: 16
        gain: [1 coin, 1 wood, 1 wood, 1 metal, 2 coins, 2 metal, 2 goods, 2 goods, 1 coin, 1 wood, 1 wood,
          1 metal, 2 wood, 2 wood, 2 goods, 2 swords]
        complete: [{do: destroy}]
    keywords: [Destroy]
