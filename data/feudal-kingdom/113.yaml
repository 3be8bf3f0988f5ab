number: 113
stages:
  - stage: 1
    name: Horse
    tags: [livestock, horse]
    produces: [{coin: 1}]
