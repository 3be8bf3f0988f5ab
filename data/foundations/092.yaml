number: 92
stages:
  - stage: 1
    name: Gawain
    tags: [person]
    produces: [{sword: 1}]
    effects:
      - type: activated
        does: Mark the next box in sequence by discarding 1 lady.
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    tracks:
      - boxes: 3
        ordered: true
        cost: [1 lady]
        gain: ['', '', flip this card]
        rewards: {3: [{do: turn, stage: 4}]}
  - stage: 4
    name: Sir Gawain
    tags: [person, knight]
    produces: [{sword: 1}]
    effects:
      - type: activated
        does: 2 resources of your choice, for discarding 1 lady.
