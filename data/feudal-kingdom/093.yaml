number: 93
printed_titles: [Backstabber]
stages:
  - stage: 1
    name: Treasure Hunt
    tags: [seafaring]
    upgrades: [{to: 2, cost: {coin: 1, wood: 1, metal: 1}}]
  - stage: 2
    name: Pirate Cove
    tags: [seafaring]
    upgrades: [{to: 3, cost: {metal: 1, sword: 1, person: 2}}]
    effects:
      - type: forced
        does: As the turn ends, discover 94 (Backstabber).
        steps: [{do: discover, cards: [94]}]
    leads_to: [94]
  - stage: 3
    name: Treasure Map
    tags: [seafaring]
    produces: [{coin: 1}]
    fame: 5
    upgrades: [{to: 4, cost: {seafaring: 2}}]
  - stage: 4
    name: Pirate Treasure
    tags: [loot]
    produces: [{coin: 2}]
    fame: 15
