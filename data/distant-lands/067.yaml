number: 67
choose_side: true
stages:
  - stage: 1
    name: Near Forest
    tags: [land]
    produces: [{wood: 1}]
    upgrades: [{to: 2, cost: {coin: 1}}]
  - stage: 2
    name: Exploitation
    tags: [land, event]
    produces: [{wood: 3}]
    fame: -2
    stays_in_play: true
  - stage: 3
    name: Mahogany Trees
    tags: [land]
    produces: [{wood: 1}]
    effects:
      - type: activated
        does: Discover one of 135, 136, 137 or 138 (a furniture project).
        steps: [{do: discover, cards: [135, 136, 137, 138], count: 1}]
    leads_to: [135, 136, 137, 138]
  - stage: 4
    name: Faraway Forest
    tags: [land]
    upgrades: [{to: 3, cost: {coin: 5}}]
