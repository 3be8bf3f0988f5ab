number: 22
skull: true
stages:
  - stage: 1
    name: Enemy Prince
    tags: [enemy]
    negative: true
    fame: -8
    effects:
      - type: activated
        does: Pay 3 swords for 1 mark. With every box marked, it is defeated and flips.
        steps: [{do: mark, count: 1}]
      - type: forced
        does: 'End of turn: Invasion''s next undiscovered card is discovered.'
        steps: [{do: discover, cards: [17-21, 23-29], count: 1, in_order: true}]
    turns_to: [4]
    defeat: [{do: turn, stage: 4}]
    leads_to: [17, 18, 19, 20, 21, 23, 24, 25, 26, 27, 28, 29]
    tracks: [{boxes: 4, cost: [3 swords], complete: [{do: turn, stage: 4}]}]
    keywords: [Defeat]
  - stage: 4
    name: Valuable Prisoner
    tags: [state]
    fame: 4
    effects:
      - type: destroy
        does: Either take 5 coins or discard every enemy.
        steps: [{do: destroy}]
