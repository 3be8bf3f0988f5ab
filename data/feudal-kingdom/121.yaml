number: 121
choose_side: true
stages:
  - stage: 1
    name: King Alahar
    tags: [person]
    produces: [{sword: 2}]
    fame: -5
    stays_in_play: true
  - stage: 4
    name: Queen Jemimah
    tags: [person, lady]
    produces: [{coin: 1}]
    fame_rule: {count: marks, each: 3}
    effects:
      - type: activated
        does: Mark 1 box by discarding 1 person worth at least 5 fame.
        steps: [{do: mark, count: 1}]
    tracks: [{boxes: 7, cost: [1 person worth at least 5 fame]}]
