number: 31
stages:
  - stage: 1
    name: Entrepreneur
    tags: [person]
    produces: [{goods: 1}]
    upgrades: [{to: 2, cost: {coin: 1, wood: 3}}]
    effects:
      - type: time
        does: Discover 118.
        steps: [{do: discover, cards: [118]}]
    leads_to: [118]
  - stage: 2
    name: Hotel
    tags: [building]
    produces: [{coin: 1, goods: 1}]
    fame: 2
    upgrades: [{to: 3, cost: {coin: 1, wood: 1, stone: 1}}]
    effects:
      - type: activated
        does: Take as many coins as there are persons in play.
  - stage: 3
    name: Cozy Pub
    tags: [building]
    produces: [{goods: 2}]
    fame: 2
    upgrades: [{to: 4, cost: {goods: 2, wood: 2, coin: 2}}]
    effects:
      - type: activated
        does: Discover 92 by discarding 1 person.
        steps: [{do: discover, cards: [92]}]
    leads_to: [92]
  - stage: 4
    name: Tavern
    tags: [building]
    produces: [{goods: 2, coin: 2}]
    fame: 4
    effects:
      - type: activated
        does: Discover 87.
        steps: [{do: discover, cards: [87]}]
    leads_to: [87]
