number: 135
printed_titles: [Craftsman]
stages:
  - stage: 1
    name: Mahogany Planks
    tags: [crafting]
    upgrades: [{to: 2, cost: {wood: 2}}]
  - stage: 2
    name: Hammer & Nails
    tags: [crafting]
    upgrades: [{to: 3, cost: {metal: 2}}]
  - stage: 3
    name: Assembly
    tags: [crafting]
    upgrades: [{to: 4, also: either 1 Craftsman or 2 persons}]
  - stage: 4
    name: Mahogany Armchair
    tags: [item, furniture]
    produces: [{coin: 1, goods: 1}]
    fame: 6
