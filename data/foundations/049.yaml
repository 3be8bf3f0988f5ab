number: 49
printed_titles: [University]
stages:
  - stage: 1
    name: Small School
    tags: [building]
    effects:
      - type: time
        does: By discarding 1 person, give a different person in play a free upgrade; this card then rotates.
        steps: [{do: upgrade, target: {tags: [person], cost: true, in_play: true}}, {do: turn, stage: 2}]
    turns_to: [2]
  - stage: 2
    name: School
    tags: [building]
    produces: [{coin: 1}]
    effects:
      - type: time
        does: By discarding 1 person, give a different person in play a free upgrade; this card then flips.
        steps: [{do: upgrade, target: {tags: [person], cost: true, in_play: true}}, {do: turn, stage: 3}]
    turns_to: [3]
  - stage: 3
    name: Large School
    tags: [building]
    produces: [{coin: 1}]
    fame: 4
    effects:
      - type: time
        does: By discarding 1 person, give a different person in play a free upgrade; this card then rotates.
        steps: [{do: upgrade, target: {tags: [person], cost: true, in_play: true}}, {do: turn, stage: 4}]
    turns_to: [4]
  - stage: 4
    name: Renowned School
    tags: [building]
    produces: [{science: 1}]
    fame: 6
    effects:
      - type: destroy
        does: 'Pay 3 science: discover 58 (university).'
        steps: [{do: discover, cards: [58]}, {do: destroy}]
    leads_to: [58]
