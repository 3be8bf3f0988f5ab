number: 142
stages:
  - stage: 1
    name: Search for Mahogany
    tags: [expedition]
    permanent: true
    fame: -3
    upgrades: [{to: 2, cost: {person: 1, coin: 2}}]
  - stage: 2
    name: Native Trail
    tags: [expedition]
    permanent: true
    fame: -5
    upgrades: [{to: 3, cost: {person: 1}}]
  - stage: 3
    name: Tangled!
    tags: [expedition]
    permanent: true
    fame: -3
    upgrades: [{to: 4, cost: {person: 2, sword: 2}}]
  - stage: 4
    name: Mahogany Trees
    tags: [land]
    produces: [{wood: 1}]
    fame: 3
    effects:
      - type: activated
        does: Discover one of 135, 136, 137 and 138 (furniture projects).
        steps: [{do: discover, cards: [135, 136, 137, 138], count: 1}]
    leads_to: [135, 136, 137, 138]
