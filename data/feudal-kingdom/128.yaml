number: 128
stages:
  - stage: 1
    name: Ravine
    tags: [land]
    upgrades: [{to: 2, cost: {coin: 2, wood: 2}}]
  - stage: 2
    name: Chasm
    tags: [land]
    upgrades: [{to: 3, cost: {person: 2}}]
  - stage: 3
    name: Ancient Ruins
    tags: [land]
    upgrades: [{to: 4, cost: {person: 3}}]
  - stage: 4
    name: Excavation Site
    tags: [land]
    produces: [{coin: 1, goods: 1}]
    fame_rule: {count: marks, each: 7}
    effects:
      - type: time
        does: Mark 1 box by paying 3 stone and discarding 1 person.
        steps: [{do: mark, count: 1}]
    tracks: [{boxes: 7, cost: [1 person and 3 stone]}]
