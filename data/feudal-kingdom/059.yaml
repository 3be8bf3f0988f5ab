number: 59
stages:
  - stage: 1
    name: Mysterious Cave
    tags: [land]
    upgrades: [{to: 2, cost: {person: 1}}]
  - stage: 2
    name: Dungeon
    tags: [land]
    fame: 2
    upgrades: [{to: 3, cost: {person: 2}}]
  - stage: 3
    name: Lost Civilization
    tags: [land]
    fame: 5
    upgrades: [{to: 4, cost: {metal: 2, coin: 1}}]
    effects:
      - type: activated
        does: Discover 108 by discarding 6 friendly cards from play.
        steps: [{do: discover, cards: [108]}]
    leads_to: [108]
  - stage: 4
    name: Treasury
    tags: [loot]
    produces: [{coin: 2}]
    fame: 8
    stays_in_play: true
