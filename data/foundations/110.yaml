number: 110
stages:
  - stage: 1
    name: Spinning Wheel
    tags: [invention]
    fame: 2
    upgrades: [{to: 2, cost: {coin: 2}}]
  - stage: 2
    name: Silk
    tags: [invention]
    produces: [{goods: 1}]
    fame: 4
    upgrades: [{to: 3, cost: {coin: 3}}]
  - stage: 3
    name: Cloth Export
    tags: [invention]
    produces: [{goods: 2}]
    fame: 6
    upgrades: [{to: 4, cost: {coin: 4}}]
  - stage: 4
    name: Fashion
    tags: [invention]
    produces: [{goods: 3}]
    fame: 10
