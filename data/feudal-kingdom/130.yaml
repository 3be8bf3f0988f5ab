number: 130
stages:
  - stage: 1
    name: Town Border
    tags: [land]
    produces: [{coin: 1}]
    upgrades: [{to: 2, cost: {wood: 3, coin: 1}}, {to: 4, cost: {stone: 4}}]
  - stage: 2
    name: Watchtower
    tags: [building]
    produces: [{sword: 1}]
    fame: 4
    effects:
      - type: passive
        does: The deck's top 2 cards may be viewed.
  - stage: 3
    name: Double Wall
    tags: [building]
    produces: [{sword: 2}]
    fame_rule: {count: title, of: wall, each: 4}
    stays_in_play: true
  - stage: 4
    name: Inner Wall
    tags: [building]
    produces: [{sword: 1}]
    fame: 3
    upgrades: [{to: 3, cost: {stone: 4, wood: 2}}]
    stays_in_play: true
