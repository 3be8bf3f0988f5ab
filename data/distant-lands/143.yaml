number: 143
stages:
  - stage: 1
    name: Wardrobe
    tags: [item, furniture]
    produces: [{goods: 1}]
    fame_rule: {count: marks, each: 1}
    effects:
      - type: activated
        does: Discarding 1 person gives 1 mark.
        steps: [{do: mark, count: 1}]
    tracks: [{boxes: 16, cost: [discard 1 person]}]
