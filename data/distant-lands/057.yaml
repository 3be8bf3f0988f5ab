number: 57
printed_titles: [Nin'Gari]
stages:
  - stage: 1
    name: Distant Shore
    tags: [land]
    upgrades: [{to: 2, cost: {coin: 2, wood: 3}}]
  - stage: 2
    name: Base Camp
    tags: [building]
    fame: 2
    upgrades: [{to: 3, cost: {wood: 2, stone: 2}}]
    effects:
      - type: activated
        does: Get 1 coin, 1 wood or 1 stone by discarding 1 person.
  - stage: 3
    name: Strategic Camp
    tags: [building]
    fame: 4
    upgrades: [{to: 4, cost: {coin: 5}}]
    effects:
      - type: activated
        does: Get 1 coin, 1 wood, 1 stone or 1 sword by discarding 1 friendly card.
  - stage: 4
    name: Claimed Territory
    tags: [land]
    fame: 10
    effects:
      - type: forced
        does: 'On being played: discover 121 (Nin''Gari).'
        steps: [{do: discover, cards: [121]}]
      - type: activated
        does: Get 1 resource of your choice.
    leads_to: [121]
