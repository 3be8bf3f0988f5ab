number: 76
stages:
  - stage: 1
    name: Small School
    tags: [building]
    effects:
      - type: time
        does: 'Discard 1 person: a different person in play is upgraded at no cost; afterwards rotate this
          card.'
        steps: [{do: upgrade, target: {tags: [person], cost: true, in_play: true}}, {do: turn, stage: 2}]
    turns_to: [2]
  - stage: 2
    name: School
    tags: [building]
    produces: [{coin: 1}]
    effects:
      - type: time
        does: 'Discard 1 person: a different person in play is upgraded at no cost; afterwards flip this
          card.'
        steps: [{do: upgrade, target: {tags: [person], cost: true, in_play: true}}, {do: turn, stage: 3}]
    turns_to: [3]
  - stage: 3
    name: Large School
    tags: [building]
    fame: 4
    effects:
      - type: time
        does: 'Discard 1 person: a different person in play is upgraded at no cost; afterwards rotate this
          card.'
        steps: [{do: upgrade, target: {tags: [person], cost: true, in_play: true}}, {do: turn, stage: 4}]
    turns_to: [4]
  - stage: 4
    name: Renowned School
    tags: [building]
    produces: [{science: 1}]
    fame: 6
    effects:
      - type: passive
        does: The turn goes on after you upgrade a person.
