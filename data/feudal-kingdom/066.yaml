number: 66
stages:
  - stage: 1
    name: Young Princess
    tags: [person]
    fame: 2
    upgrades: [{to: 4, cost: {person: 2, land: 2, building: 2}}]
    effects:
      - type: forced
        does: When the turn ends, either 2 persons are discarded or this card rotates.
        steps: [{do: turn, stage: 2}]
    turns_to: [2]
  - stage: 2
    name: Spoiled Princess
    tags: [person]
    upgrades: [{to: 1, cost: {person: 2}}]
    effects:
      - type: forced
        does: Playing it makes you discard 2 friendly cards from play.
  - stage: 4
    name: Educated Princess
    tags: [person, lady]
    fame: 8
    effects:
      - type: activated
        does: Take 1 resource of your choice.
