number: 120
stages:
  - stage: 1
    name: Investor
    tags: [person, lady]
    effects:
      - type: activated
        does: Get 3 resources of your choice; afterwards rotate this card.
        steps: [{do: turn, stage: 2}]
    turns_to: [2]
  - stage: 2
    name: Investor
    tags: [person, lady]
    effects:
      - type: activated
        does: Get 3 resources of your choice; afterwards flip this card.
        steps: [{do: turn, stage: 3}]
    turns_to: [3]
  - stage: 3
    name: Investor
    tags: [person, lady]
    effects:
      - type: activated
        does: Get 3 resources of your choice; afterwards rotate this card.
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
  - stage: 4
    name: Investor
    tags: [person, lady]
    effects:
      - type: activated
        does: Get 1 resource of your choice.
