number: 25
stages:
  - stage: 1
    name: Pair of Camels
    tags: [livestock]
    produces: [{coin: 1}]
    upgrades: [{to: 2, cost: {coin: 2}}]
  - stage: 2
    name: Camels
    tags: [livestock]
    produces: [{coin: 2}]
    fame: 1
    upgrades: [{to: 3, cost: {coin: 3}}]
  - stage: 3
    name: Camel Herd
    tags: [livestock]
    produces: [{coin: 2}]
    fame: 3
    upgrades: [{to: 4, cost: {coin: 3}}]
    effects:
      - type: time
        does: 'Reset it: discover 24 (pair of camels).'
        steps: [{do: reset}, {do: discover, cards: [24]}]
    resets: true
    leads_to: [24]
  - stage: 4
    name: Camel Caravan
    tags: [livestock]
    produces: [{coin: 2, goods: 1}]
    fame: 5
    effects:
      - type: optional
        does: When a turn ends, 1 person stays in play.
    rulings:
      - It cannot both produce and keep a person in play in one turn.
