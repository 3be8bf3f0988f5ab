number: 99
stages:
  - stage: 1
    name: Public Punishment
    tags: [invention]
    produces: [{sword: 1}]
    fame: -2
    upgrades: [{to: 2, cost: {metal: 2}}]
  - stage: 2
    name: Torture Device
    tags: [invention, item]
    produces: [{sword: 1, goods: 1}]
    fame: -3
    upgrades: [{to: 3, cost: {metal: 4}}]
  - stage: 3
    name: Torture Chamber
    tags: [building]
    produces: [{sword: 2}]
    fame: -6
    upgrades: [{to: 4, cost: {coin: 6}}]
  - stage: 4
    name: Post-Barbaric
    tags: [state]
    fame: 15
