number: 51
printed_titles: [Wall]
stages:
  - stage: 1
    name: Magistrate
    tags: [person]
    upgrades: [{to: 2, cost: {stone: 3}}]
    effects:
      - type: time
        does: Discover 130.
        steps: [{do: discover, cards: [130]}]
    leads_to: [130]
  - stage: 2
    name: Magistrate
    tags: [person]
    upgrades: [{to: 3, cost: {metal: 2, stone: 2}}]
    effects:
      - type: time
        does: Discover 131.
        steps: [{do: discover, cards: [131]}]
    leads_to: [131]
  - stage: 3
    name: Magistrate
    tags: [person]
    fame: 2
    upgrades: [{to: 4, cost: {metal: 2, stone: 3}}]
    effects:
      - type: time
        does: Discover 132.
        steps: [{do: discover, cards: [132]}]
    leads_to: [132]
  - stage: 4
    name: Strategist
    tags: [person, elder]
    fame: 5
    effects:
      - type: activated
        does: One Wall or one knight in the discard pile is played.
    rulings:
      - The very first copies play any card that produces swords instead, and may be used as they are printed.
