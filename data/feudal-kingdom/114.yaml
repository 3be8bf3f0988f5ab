number: 114
stages:
  - stage: 1
    name: Horse
    tags: [livestock, horse]
    produces: [{sword: 1}]
