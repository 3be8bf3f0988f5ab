number: 137
printed_titles: [Craftsman]
stages:
  - stage: 1
    name: Mahogany Planks
    tags: [crafting]
    upgrades: [{to: 2, cost: {wood: 4}}]
  - stage: 2
    name: Pillows
    tags: [crafting]
    upgrades: [{to: 3, cost: {goods: 3}}]
  - stage: 3
    name: Assembly
    tags: [crafting]
    upgrades: [{to: 4, also: either 1 Craftsman or 3 persons}]
  - stage: 4
    name: Mahogany Bed
    tags: [item, furniture]
    produces: [{goods: 1}]
    fame: 12
    effects:
      - type: forced
        does: 'On being played: 1 person is discarded.'
