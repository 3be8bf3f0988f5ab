number: 80
stages:
  - stage: 1
    name: Cooperation
    tags: [event]
    effects:
      - type: activated
        does: Get 3 resources of your choice by discarding 2 persons; afterwards flip this card.
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
  - stage: 4
    name: Favor
    tags: [event]
    stays_in_play: true
    effects:
      - type: activated
        does: Get 1 resource of your choice; afterwards flip this card.
        steps: [{do: turn, stage: 1}]
    turns_to: [1]
