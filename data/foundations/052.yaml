number: 52
printed_titles: [Breakthrough]
stages:
  - stage: 1
    name: Curious Boy
    tags: [person]
    upgrades: [{to: 2, cost: {coin: 4}}]
  - stage: 2
    name: Eager Student
    tags: [person]
    upgrades: [{to: 3, cost: {coin: 4}}]
  - stage: 3
    name: Prodigy
    tags: [person]
    produces: [{science: 1}]
    upgrades: [{to: 4, cost: {science: 3}}]
  - stage: 4
    name: ___
    tags: [person]
    produces: [{science: 3}]
    fame: 3
    effects:
      - type: activated
        does: 'Breakthrough: Take 10 science. Single use; cross this effect out.'
        once: true
