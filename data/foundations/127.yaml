number: 127
stages:
  - stage: 1
    name: Useless Servant
    tags: [person]
    fame: -2
    upgrades: [{to: 2, cost: {coin: 3}}]
  - stage: 2
    name: Lazy Servant
    tags: [person]
    produces: [{coin: 1}]
    fame: -1
    upgrades: [{to: 3, cost: {coin: 3}}]
  - stage: 3
    name: Hardworking Servant
    tags: [person]
    produces: [{coin: 1, wood: 1}]
    fame: 1
    upgrades: [{to: 4, cost: {coin: 4}}]
  - stage: 4
    name: Ideal Servant
    tags: [person]
    produces: [{coin: 1, wood: 1, stone: 1}]
    fame: 2
