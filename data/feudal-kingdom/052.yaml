number: 52
stages:
  - stage: 1
    name: Mighty Mound
    tags: [land]
    upgrades: [{to: 2, cost: {wood: 3}}]
  - stage: 2
    name: Hill Settlement
    tags: [land]
    produces: [{coin: 1}]
    fame: 1
    upgrades: [{to: 3, cost: {wood: 4}}]
  - stage: 3
    name: Hill Village
    tags: [land]
    produces: [{coin: 2}]
    fame: 3
    upgrades: [{to: 4, cost: {stone: 2, wood: 4}}]
  - stage: 4
    name: Peak Village
    tags: [land]
    produces: [{coin: 2, goods: 1}]
    fame: 6
    effects:
      - type: activated
        does: 'Reset this card: discover 105. A second discovery of that Town is possible later.'
        steps: [{do: discover, cards: [105]}, {do: reset}]
    resets: true
    leads_to: [105]
