number: 98
printed_titles: [Craftsman]
stages:
  - stage: 1
    name: Wooden Planks
    tags: [crafting]
    upgrades: [{to: 2, cost: {wood: 4}}]
  - stage: 2
    name: Wooden Structure
    tags: [crafting]
    upgrades: [{to: 3, cost: {wood: 2, metal: 2}}]
  - stage: 3
    name: Assembly
    tags: [crafting]
    upgrades: [{to: 4, also: either 1 Craftsman or 4 persons}]
  - stage: 4
    name: The Round Table
    tags: [item, furniture]
    fame: 10
    effects:
      - type: activated
        does: 1 knight in the discard pile is played.
