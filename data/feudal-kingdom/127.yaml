number: 127
choose_side: true
stages:
  - stage: 1
    name: Boulders
    tags: [land]
    produces: [{stone: 1}]
    upgrades: [{to: 2, cost: {metal: 2}}]
  - stage: 2
    name: Boulders
    tags: [land]
    produces: [{stone: 2}]
  - stage: 3
    name: Mushrooms
    tags: [land]
    produces: [{goods: 1}]
    effects:
      - type: passive
        does: Get 2 goods by discarding 1 person.
  - stage: 4
    name: Mushrooms
    tags: [land]
    produces: [{goods: 1}]
    upgrades: [{to: 3, cost: {person: 2}}]
