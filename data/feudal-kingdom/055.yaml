number: 55
choose_side: true
stages:
  - stage: 1
    name: Lord Aethan
    tags: [person]
    produces: [{coin: 1, wood: 1, stone: 1}]
    effects:
      - type: activated
        does: Discover 80.
        steps: [{do: discover, cards: [80]}]
      - type: activated
        does: Discover 81.
        steps: [{do: discover, cards: [81]}]
      - type: passive
        does: One box gets a mark.
        steps: [{do: mark, count: 1}]
    leads_to: [80, 81]
    tracks:
      - boxes: 8
        gain: [2 coins, 2 coins, 2 wood, 2 wood, 2 stone, 1 goods, 1 sword, 1 metal]
  - stage: 4
    name: Lord Nimrod
    tags: [person]
    produces: [{sword: 1}]
    effects:
      - type: time
        does: Discover 133 and 134.
        steps: [{do: discover, cards: [133, 134]}]
      - type: activated
        does: One box gets a mark.
        steps: [{do: mark, count: 1}]
    leads_to: [133, 134]
    tracks:
      - boxes: 8
        gain: [2 coins, 2 stone, 2 metal, 2 swords, 2 swords, 3 swords, 1 wood, 1 metal]
