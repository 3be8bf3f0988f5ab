number: 15
stages:
  - stage: 1
    name: Viking Warrior
    tags: [person]
    effects:
      - type: activated
        does: 'Pay 2 coins: mark a box of your choice. With every box marked, flip this card.'
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    tracks:
      - boxes: 4
        cost: [2 coins]
        gain: [3 swords, 2 swords, 2 swords, 1 sword]
        complete: [{do: turn, stage: 4}]
  - stage: 4
    name: Viking Veteran
    tags: [person]
    produces: [{sword: 2}]
    fame: 5
