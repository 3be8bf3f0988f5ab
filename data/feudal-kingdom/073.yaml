number: 73
stages:
  - stage: 1
    name: West Canyon
    tags: [land]
    produces: [{stone: 1}, {metal: 1}]
    upgrades: [{to: 2, cost: {stone: 1, metal: 1, coin: 1, wood: 1}}, {to: 4, cost: {stone: 3}}]
  - stage: 2
    name: Miners
    tags: [person]
    produces: [{stone: 1, metal: 1}]
    fame: 2
    upgrades: [{to: 3, cost: {sword: 2}}]
    effects:
      - type: text
        does: At your option this card is 2 persons.
    counts_as: {person: 2}
  - stage: 3
    name: Forced Labour
    tags: [state]
    produces: [{stone: 2, metal: 2}]
    fame: -3
  - stage: 4
    name: Wall
    tags: [building]
    produces: [{sword: 1}]
    fame: 3
    stays_in_play: true
