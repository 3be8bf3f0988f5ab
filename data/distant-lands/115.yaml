number: 115
stages:
  - stage: 1
    name: Knife
    tags: [tool, item]
    produces: [{coin: 1}]
    upgrades: [{to: 2, cost: {stone: 3}}]
  - stage: 2
    name: Stone Axe
    tags: [tool, item]
    produces: [{wood: 1}]
    upgrades: [{to: 3, cost: {metal: 2}}]
  - stage: 3
    name: Iron Axe
    tags: [tool, item]
    produces: [{wood: 2}]
    upgrades: [{to: 4}]
  - stage: 4
    name: Wood Carving
    tags: [tool, item]
    effects:
      - type: optional
        does: 'On being played: discover 118 (Wood Carving); after that, rotate this card.'
        steps: [{do: discover, cards: [118]}, {do: turn, stage: 3}]
    turns_to: [3]
    leads_to: [118]
