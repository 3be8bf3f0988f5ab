number: 109
stages:
  - stage: 1
    name: Small Guild
    tags: [building]
    produces: [{coin: 1}]
    upgrades: [{to: 2, cost: {wood: 2, person: 1}}]
  - stage: 2
    name: Guild
    tags: [building]
    produces: [{coin: 1}, {wood: 1}]
    fame: 2
    upgrades: [{to: 3, cost: {stone: 2, person: 2}}]
  - stage: 3
    name: Guild Hall
    tags: [building]
    produces: [{coin: 1}, {wood: 1}, {stone: 1}]
    fame: 3
    upgrades: [{to: 4, cost: {stone: 4}}]
  - stage: 4
    name: Grand Guild Hall
    tags: [building]
    produces: [{coin: 1, wood: 1, stone: 1}]
    fame_rule: {count: written}
    effects:
      - type: activated
        does: Discard as many persons as you like; their count is written in 1 of this stage's 3 blank fame rosettes.
        steps: [{do: write}]
    rosettes: 3
