number: 50
stages:
  - stage: 1
    name: Traveller
    tags: [person]
    upgrades: [{to: 2, cost: {goods: 3}}]
    effects:
      - type: time
        does: Discover 126.
        steps: [{do: discover, cards: [126]}]
    leads_to: [126]
  - stage: 2
    name: Traveller
    tags: [person]
    upgrades: [{to: 3, cost: {goods: 3}}]
    effects:
      - type: time
        does: Discover 127.
        steps: [{do: discover, cards: [127]}]
    leads_to: [127]
  - stage: 3
    name: Traveller
    tags: [person]
    upgrades: [{to: 4, cost: {goods: 5}}]
    effects:
      - type: time
        does: Discover 128.
        steps: [{do: discover, cards: [128]}]
    leads_to: [128]
  - stage: 4
    name: Traveller
    tags: [person]
    effects:
      - type: time
        does: Discover 129.
        steps: [{do: discover, cards: [129]}]
      - type: activated
        does: Take 2 resources of your choice by discarding 1 land.
    leads_to: [129]
