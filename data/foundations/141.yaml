number: 141
stages:
  - stage: 1
    name: Sir Beaufort
    tags: [person, knight]
    produces: [{sword: 1}]
    effects:
      - type: optional
        does: 'At the end of the turn, with no negative (skull) card in play: mark the leftmost empty box.'
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    tracks:
      - boxes: 6
        ordered: true
        gain: ['', '', '', '', '', flip this card]
        rewards: {6: [{do: turn, stage: 4}]}
  - stage: 4
    name: Sir Beaufort, the Learned
    tags: [person, knight]
    produces: [{science: 2}]
    fame: 5
