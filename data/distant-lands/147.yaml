number: 147
stages:
  - stage: 1
    name: City of Gold
    tags: [land]
    produces: [{coin: 4, goods: 2}]
    fame: 16
    stays_in_play: true
