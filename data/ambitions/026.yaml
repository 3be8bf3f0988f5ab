number: 26
stages:
  - stage: 1
    name: Valley
    tags: [land]
    produces: [{coin: 1}]
    upgrades: [{to: 2, cost: {coin: 4}}]
  - stage: 2
    name: Farmlands
    tags: [land]
    produces: [{coin: 2}]
    upgrades: [{to: 3, cost: {coin: 4, wood: 2}}]
  - stage: 3
    name: Corn Fields
    tags: [land]
    produces: [{coin: 3}]
    fame: 2
    upgrades: [{to: 4, cost: {person: 1}}]
  - stage: 4
    name: Harvest
    tags: [land, event]
    produces: [{coin: 3}]
    fame: 2
    effects:
      - type: activated
        does: Gain 7 coins and rotate this card.
        steps: [{do: turn, stage: 3}]
    turns_to: [3]
