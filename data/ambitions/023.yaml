number: 23
stages:
  - stage: 1
    name: Investor
    tags: [person]
    effects:
      - type: activated
        does: Gain 3 resources of your choice and rotate this card.
        steps: [{do: turn, stage: 2}]
    turns_to: [2]
  - stage: 2
    name: Investor
    tags: [person]
    effects:
      - type: activated
        does: Gain 3 resources of your choice and flip this card.
        steps: [{do: turn, stage: 3}]
    turns_to: [3]
  - stage: 3
    name: Investor
    tags: [person]
    effects:
      - type: activated
        does: Gain 3 resources of your choice and rotate this card.
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
  - stage: 4
    name: Investor
    tags: [person, elder]
    effects:
      - type: activated
        does: Gain 1 resource of your choice.
