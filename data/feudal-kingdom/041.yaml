number: 41
choose_side: true
stages:
  - stage: 1
    name: Jester
    tags: [person]
    stays_in_play: true
    effects:
      - type: activated
        does: The deck's top card goes to the discard pile.
      - type: activated
        does: One box gets a mark.
        steps: [{do: mark, count: 1}]
    tracks:
      - boxes: 8
        gain: [2 coins, 2 coins, 2 coins, 1 coin and 1 wood, 1 coin and 1 wood, 1 coin and 1 wood, 2 goods, 2
            goods]
  - stage: 4
    name: Merchant
    tags: [person]
    effects:
      - type: activated
        does: One or two boxes get a mark.
        steps: [{do: mark, most: 2}]
    tracks:
      - boxes: 24
        gain: [1 coin, 1 coin, 1 wood, 1 wood, 1 stone, 1 stone, 1 metal, 1 metal, 1 coin, 1 coin, 1 wood, 1 wood,
          1 stone, 1 stone, 1 metal, 1 metal, 1 coin, 1 coin, 1 wood, 1 wood, 1 stone, 1 stone, 1 metal, 1 metal]
