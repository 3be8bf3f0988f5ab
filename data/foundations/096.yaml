number: 96
stages:
  - stage: 1
    name: Lancelot
    tags: [person]
    produces: [{sword: 1}]
    upgrades: [{to: 4, cost: {knight: 2}}]
  - stage: 4
    name: Sir Lancelot
    tags: [person, knight]
    produces: [{sword: 3}]
    effects:
      - type: activated
        does: Every knight in play, this one too, gives 1 resource of your choice.
