number: 59
stages:
  - stage: 1
    name: Experiment
    tags: [event]
    effects:
      - type: activated
        does: Pay 1 science for 2 science; this card then rotates.
        steps: [{do: turn, stage: 2}]
    turns_to: [2]
  - stage: 2
    name: Experiment
    tags: [event]
    effects:
      - type: activated
        does: Pay 2 science for 4 science; this card then flips.
        steps: [{do: turn, stage: 3}]
    turns_to: [3]
  - stage: 3
    name: Experiment
    tags: [event]
    effects:
      - type: activated
        does: Pay 3 science for 6 science; this card then rotates.
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
  - stage: 4
    name: Replicate Experiment
    tags: [event]
    effects:
      - type: activated
        does: Take 2 science; this card then flips.
        steps: [{do: turn, stage: 1}]
    turns_to: [1]
