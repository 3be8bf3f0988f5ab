number: 115
stages:
  - stage: 1
    name: Horse
    tags: [livestock, horse]
    produces: [{wood: 1}, {stone: 1}]
