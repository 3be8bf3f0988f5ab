number: 130
skull: true
stages:
  - stage: 1
    name: Chalice of Malice
    tags: [item]
    negative: true
    effects:
      - type: forced
        does: 'On being played: 2 persons are discarded, after which this card flips.'
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
  - stage: 4
    name: Brew that is True
    tags: [item]
    fame_rule: {count: marks, each: 3}
    effects:
      - type: activated
        does: Make 1 mark by discarding 2 persons; this card then flips.
        steps: [{do: mark, count: 1}, {do: turn, stage: 1}]
    turns_to: [1]
    tracks: [{boxes: 10, cost: [2 persons]}]
