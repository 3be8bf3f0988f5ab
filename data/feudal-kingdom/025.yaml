number: 25
stages:
  - stage: 1
    name: Army
    permanent: true
    fame_rule: {count: highest_box}
    effects:
      - type: time
        does: Pay the next box's swords and mark it, going left to right. With all boxes marked, discover 135
          and flip this card.
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    leads_to: [135]
    tracks:
      - boxes: 10
        ordered: true
        cost: [1 sword, 2 swords, 3 swords, 4 swords, 5 swords, 6 swords, 7 swords, 8 swords, 9 swords, 10 swords]
        gain: ['', '', '', '', '', '', '', '', '', discover 135 and flip this card]
        fame: [1, 4, 7, 10, 14, 19, 25, 32, 40, 0]
        complete: [{do: discover, cards: [135]}, {do: turn, stage: 4}]
  - stage: 4
    name: Grand Army
    permanent: true
    fame: 50
    fame_rule: {count: highest_box}
    effects:
      - type: time
        does: Pay the next box's swords and mark it, going left to right.
        steps: [{do: mark, count: 1}]
    tracks:
      - boxes: 5
        ordered: true
        cost: [10 swords, 10 swords, 12 swords, 12 swords, 15 swords]
        fame: [10, 20, 30, 40, 50]
