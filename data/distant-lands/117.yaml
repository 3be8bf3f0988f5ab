number: 117
stages:
  - stage: 1
    name: Fireplace
    tags: [tool, item]
    produces: [{coin: 1}]
    upgrades: [{to: 2, cost: {stone: 3}}]
  - stage: 2
    name: Furnace
    tags: [tool, item]
    produces: [{metal: 1}]
    upgrades: [{to: 3, cost: {metal: 2}}]
    effects:
      - type: activated
        does: Trade 1 wood for 2 metal.
  - stage: 3
    name: Anvil
    tags: [tool, item]
    produces: [{sword: 1}, {metal: 1}]
    upgrades: [{to: 4}]
    effects:
      - type: activated
        does: Trade 1 metal for 2 swords.
  - stage: 4
    name: Metal Engraving
    tags: [tool, item]
    effects:
      - type: optional
        does: 'On being played: discover 120 (Metal Engraving); after that, rotate this card.'
        steps: [{do: discover, cards: [120]}, {do: turn, stage: 3}]
    turns_to: [3]
    leads_to: [120]
