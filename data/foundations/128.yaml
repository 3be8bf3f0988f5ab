number: 128
stages:
  - stage: 1
    name: Useless Servant
    tags: [person]
    fame: -2
    upgrades: [{to: 2, cost: {coin: 3}}]
  - stage: 2
    name: Inept Craftsman
    tags: [person]
    produces: [{coin: 1}, {wood: 1}]
    fame: -1
    upgrades: [{to: 3, cost: {coin: 4}}]
  - stage: 3
    name: Decent Craftsman
    tags: [person]
    produces: [{coin: 1}, {wood: 1}, {goods: 1}]
    fame: 1
    upgrades: [{to: 4, cost: {coin: 2, wood: 2, goods: 2}}]
  - stage: 4
    name: Craftsman
    tags: [person]
    produces: [{coin: 1, wood: 1, goods: 1}]
    fame: 5
