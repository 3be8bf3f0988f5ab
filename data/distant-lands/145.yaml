number: 145
printed_titles: [Bad Conscience]
stages:
  - stage: 1
    name: Stolen Cargo
    tags: [cargo]
    fame: -5
    effects:
      - type: activated
        does: Mark as many boxes as you like. With every box marked, destroy this card and discover 107 (Bad Conscience).
        steps: [{do: mark, most: 16}]
    leads_to: [107]
    tracks:
      - boxes: 16
        gain: [1 coin, 1 coin, 1 wood, 1 stone, 1 stone, 1 metal, 1 sword, 1 goods, 1 coin, 1 wood, 1 wood, 1
            stone, 1 metal, 1 metal, 1 sword, 1 goods]
        complete: [{do: destroy}, {do: discover, cards: [107]}]
    keywords: [Destroy]
