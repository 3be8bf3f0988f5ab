number: 9
printed_titles: [Prisoner]
stages:
  - stage: 1
    name: Fort Grounds
    tags: [land]
    upgrades: [{to: 2, cost: {stone: 4}}, {to: 4, cost: {stone: 2}}]
  - stage: 2
    name: Wall
    tags: [building]
    produces: [{sword: 1}]
    fame: 3
    stays_in_play: true
  - stage: 3
    name: Large Dungeon
    tags: [building]
    fame_rule: {count: marks, each: 2}
    effects:
      - type: passive
        does: 'Discard 1 Prisoner: add 1 to the tally here.'
        steps: [{do: tally, count: 1}]
    tally: true
    rulings:
      - The tally has no limit, even when the lines are full.
  - stage: 4
    name: Small Dungeon
    tags: [building]
    effects:
      - type: activated
        does: Discard as many Prisoners as you like; each marks the leftmost empty box.
        steps: [{do: mark, most: 4}]
    turns_to: [3]
    tracks:
      - boxes: 4
        ordered: true
        cost: [1 Prisoner]
        gain: ['', '', '', rotate this card]
        complete: [{do: turn, stage: 3}]
