number: 122
choose_side: true
stages:
  - stage: 1
    name: Royal Consort
    tags: [person, lady]
    produces: [{coin: 1, goods: 2}]
  - stage: 4
    name: Royal Consort
    tags: [person, knight]
    produces: [{wood: 1, stone: 1}]
