number: 23
stages:
  - stage: 1
    name: Pair of Sheep
    tags: [livestock]
    produces: [{coin: 1}]
    upgrades: [{to: 2, cost: {coin: 2}}]
  - stage: 2
    name: Sheep Family
    tags: [livestock]
    produces: [{coin: 2}]
    fame: 1
    upgrades: [{to: 3, cost: {coin: 3}}]
  - stage: 3
    name: Sheep Flock
    tags: [livestock]
    produces: [{coin: 2}]
    fame: 2
    upgrades: [{to: 4, cost: {coin: 4}}]
    effects:
      - type: activated
        does: 'Reset it and discard 1 person: discover 22 (pair of sheep).'
        steps: [{do: reset}, {do: discover, cards: [22]}]
    resets: true
    leads_to: [22]
  - stage: 4
    name: Sheep Herd
    tags: [livestock]
    produces: [{coin: 3}]
    fame: 3
