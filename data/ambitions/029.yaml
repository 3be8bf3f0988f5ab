number: 29
stages:
  - stage: 1
    name: Herb Field
    tags: [land]
    produces: [{herbs: 1}]
    upgrades: [{to: 2, cost: {goods: 4}}]
    stickers: [herbs]
  - stage: 2
    name: Herb Cultivation
    tags: [land]
    produces: [{herbs: 2}]
    fame: 2
    upgrades: [{to: 3, cost: {person: 3}}]
  - stage: 3
    name: Herb Crossings
    tags: [land]
    produces: [{herbs: 2}]
    fame: 4
    upgrades: [{to: 4, cost: {person: 4}}]
  - stage: 4
    name: Herb Farming
    tags: [land]
    produces: [{herbs: 3}]
    fame: 7
