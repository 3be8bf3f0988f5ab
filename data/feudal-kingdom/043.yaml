number: 43
stages:
  - stage: 1
    name: Mason
    tags: [person]
    produces: [{stone: 1}]
    upgrades: [{to: 4, cost: {coin: 2, stone: 2}}]
    effects:
      - type: activated
        does: 'Pay 2 coins: discover either 88 or 89.'
        steps: [{do: discover, cards: [88, 89], count: 1}]
    leads_to: [88, 89]
  - stage: 3
    name: Stone Street
    tags: [land]
    produces: [{coin: 1}]
    fame: 7
    effects:
      - type: time
        does: View 111 and 112; pick one to discover, and the remaining one is destroyed.
        steps: [{do: look, cards: [111, 112], count: 1}]
    leads_to: [111, 112]
    keywords: [Destroy]
  - stage: 4
    name: Brick Road
    tags: [land]
    produces: [{coin: 1}]
    fame: 3
    upgrades: [{to: 3, cost: {stone: 4}}]
    effects:
      - type: time
        does: View 109 and 110; pick one to discover, and the remaining one is destroyed.
        steps: [{do: look, cards: [109, 110], count: 1}]
    leads_to: [109, 110]
    keywords: [Destroy]
