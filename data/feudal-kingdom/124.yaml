number: 124
stages:
  - stage: 1
    name: Jewel Extraction
    tags: [event]
    produces: [{stone: 1, metal: 2, goods: 2}]
    fame: 15
    upgrades: [{to: 2, cost: {wood: 2, metal: 2}}]
  - stage: 2
    name: Jewel Cutting
    tags: [event]
    produces: [{metal: 2, goods: 3}]
    fame: 18
    upgrades: [{to: 3, cost: {metal: 2, wood: 3}}]
  - stage: 3
    name: Jewel Polishing
    tags: [event]
    produces: [{metal: 3, goods: 4}]
    fame: 21
    upgrades: [{to: 4, cost: {wood: 2, metal: 4}}]
  - stage: 4
    name: Jewel Exhibit
    tags: [event]
    produces: [{metal: 3, goods: 6}]
    fame: 25
