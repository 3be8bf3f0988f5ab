number: 105
stages:
  - stage: 1
    name: Small Hill Town
    tags: [land]
    fame: 6
    upgrades: [{to: 2, cost: {wood: 2, stone: 2}}]
    effects:
      - type: activated
        does: 'Pay 2 coins: get 1 resource of your choice.'
  - stage: 2
    name: Hill Town
    tags: [land]
    fame: 8
    upgrades: [{to: 3, cost: {wood: 3, stone: 3}}]
    effects:
      - type: activated
        does: 'Pay 1 coin: get 1 resource of your choice.'
  - stage: 3
    name: Large Town
    tags: [land]
    fame: 10
    upgrades: [{to: 4, cost: {wood: 6}}]
    effects:
      - type: activated
        does: Trade 1 resource of any kind for 1 of your choice.
  - stage: 4
    name: City on a Hill
    tags: [land]
    fame: 12
    effects:
      - type: activated
        does: 'Return this card to the box as undiscovered (it can be discovered anew later): discover 106.'
        steps: [{do: discover, cards: [106]}, {do: undiscover}]
      - type: activated
        does: Get 1 resource of your choice.
    leads_to: [106]
    keywords: [Undiscover]
