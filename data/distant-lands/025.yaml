number: 25
choose_side: true
stages:
  - stage: 1
    name: Historian
    tags: [person]
    fame_rule: {count: marks, each: 2}
    effects:
      - type: time
        does: Make 1 mark.
        steps: [{do: mark, count: 1}]
    tracks: [{boxes: 16}]
  - stage: 4
    name: Handy Craftsman
    tags: [person]
    effects:
      - type: activated
        does: On any card, mark 1 box that shows a resource; it yields 3 times its usual resources.
        steps: [{do: mark, count: 1, target: {among: all, cost: true, in_play: true}, only_resource_boxes: true}]
    rulings: ['Only the Craftsman is discarded; the marked card is not, and can still be used.']
