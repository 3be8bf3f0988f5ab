number: 13
stages:
  - stage: 1
    name: Advanced Mining
    permanent: true
    effects:
      - type: passive
        does: 'At most once a turn: mark the leftmost empty box by crossing out 1 wood, stone or metal
          production of 1 card in play.'
        steps:
          - do: cross_out
            crosses: production
            target: {produces: [wood, stone, metal], in_play: true, cost: true}
            then: [{do: mark, count: 1}]
    turns_to: [4]
    tracks:
      - boxes: 5
        ordered: true
        cost: ['cross out 1 wood, stone or metal production']
        gain: ['', '', '', '', flip this card]
        complete: [{do: turn, stage: 4}]
  - stage: 3
    name: Deep Strip Mine
    tags: [land]
    produces: [{stone: 4, metal: 2}]
  - stage: 4
    name: Strip Mine
    tags: [land]
    produces: [{stone: 2, metal: 1}]
    upgrades: [{to: 3, cost: {wood: 7}}]
