number: 134
printed_titles: [Lord Nimrod]
stages:
  - stage: 1
    name: Handsome Rival
    tags: [person]
    fame_rule: {count: unmarked, each: -5}
    effects:
      - type: passive
        does: Destroying this card is possible only once Lord Nimrod is destroyed.
      - type: activated
        does: Mark 1 box of your choice by paying its cost and discarding Lord Nimrod. Once all are marked, flip
          this card.
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    tracks:
      - boxes: 4
        cost: [5 coins, 2 swords, 3 swords, 3 goods]
        complete: [{do: turn, stage: 4}]
    lives_while: {card: 55, stage: 4}
    keywords: [Destroy]
  - stage: 4
    name: Noble Ally
    tags: [person]
    fame: 6
    effects:
      - type: activated
        does: Get the resources that 1 person in play of your choice produces.
