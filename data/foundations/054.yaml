number: 54
printed_titles: [Breakthrough]
stages:
  - stage: 1
    name: Student
    tags: [person]
    upgrades: [{to: 2, cost: {coin: 3}}]
  - stage: 2
    name: Adept Student
    tags: [person]
    produces: [{coin: 1}]
    upgrades: [{to: 3, cost: {coin: 5}}]
  - stage: 3
    name: Scholar
    tags: [person]
    produces: [{science: 1}]
    upgrades: [{to: 4, cost: {science: 2}}]
  - stage: 4
    name: Scientist
    tags: [person]
    produces: [{science: 2}]
    fame: 3
    effects:
      - type: activated
        does: 'Breakthrough: Take 6 science. Single use; cross this effect out.'
        once: true
