number: 136
printed_titles: [Craftsman]
stages:
  - stage: 1
    name: Mahogany Planks
    tags: [crafting]
    upgrades: [{to: 2, cost: {wood: 3}}]
  - stage: 2
    name: Hammer & Nails
    tags: [crafting]
    upgrades: [{to: 3, cost: {metal: 3}}]
  - stage: 3
    name: Assembly
    tags: [crafting]
    upgrades: [{to: 4, also: either 1 Craftsman or 3 persons}]
  - stage: 4
    name: Mahogany Table
    tags: [item, furniture]
    produces: [{goods: 2}]
    fame: 6
