number: 138
printed_titles: [Craftsman]
stages:
  - stage: 1
    name: Mahogany Planks
    tags: [crafting]
    upgrades: [{to: 2, cost: {wood: 4}}]
  - stage: 2
    name: Nails and Lock
    tags: [crafting]
    upgrades: [{to: 3, cost: {metal: 4}}]
  - stage: 3
    name: Assembly
    tags: [crafting]
    upgrades: [{to: 4, also: either 1 Craftsman or 2 persons}]
  - stage: 4
    name: Mahogany Door
    tags: [item, furniture]
    produces: [{goods: 1}]
    fame: 7
    effects:
      - type: optional
        does: Discarding this card stops one enemy's forced effect that triggers on being played.
