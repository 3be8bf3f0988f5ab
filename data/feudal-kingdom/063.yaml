number: 63
stages:
  - stage: 1
    name: Far Fields
    tags: [land]
    produces: [{coin: 1}]
    upgrades: [{to: 2, cost: {wood: 2, stone: 2, coin: 2}}, {to: 4, cost: {stone: 4}}]
  - stage: 2
    name: Inn
    tags: [building]
    produces: [{coin: 2}]
    fame: 2
    upgrades: [{to: 3, cost: {coin: 6}}]
  - stage: 3
    name: Innkeeper
    tags: [person]
    fame: 3
    effects:
      - type: activated
        does: Take 2 resources of your choice by discarding 1 other person.
  - stage: 4
    name: Wall
    tags: [building]
    produces: [{sword: 1}]
    fame: 3
    stays_in_play: true
