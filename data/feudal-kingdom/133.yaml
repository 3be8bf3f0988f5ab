number: 133
stages:
  - stage: 1
    name: Raid
    tags: [event]
    upgrades: [{to: 2, cost: {sword: 2}}]
    effects:
      - type: activated
        does: Get 1 resource of your choice.
  - stage: 2
    name: Looting
    tags: [event]
    upgrades: [{to: 3, cost: {sword: 3}}]
    effects:
      - type: activated
        does: Get 2 resources of your choice.
  - stage: 3
    name: Pillaging
    tags: [event]
    fame: 3
    upgrades: [{to: 4, cost: {sword: 5}}]
    effects:
      - type: activated
        does: Get 2 resources of your choice.
  - stage: 4
    name: Plundering
    tags: [event]
    fame: 5
    effects:
      - type: activated
        does: Get 3 resources of your choice.
