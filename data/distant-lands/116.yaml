number: 116
stages:
  - stage: 1
    name: Pickaxe
    tags: [tool, item]
    produces: [{stone: 1}]
    upgrades: [{to: 2, cost: {metal: 2}}]
  - stage: 2
    name: Iron Pickaxe
    tags: [tool, item]
    produces: [{stone: 2}]
    upgrades: [{to: 3, cost: {metal: 2}}]
  - stage: 3
    name: Hammer and Chisel
    tags: [tool, item]
    produces: [{stone: 3}]
    upgrades: [{to: 4, cost: {metal: 2}}]
  - stage: 4
    name: Stone Carving
    tags: [tool, item]
    effects:
      - type: optional
        does: 'On being played: discover 119 (Stone Carving); after that, rotate this card.'
        steps: [{do: discover, cards: [119]}, {do: turn, stage: 3}]
    turns_to: [3]
    leads_to: [119]
