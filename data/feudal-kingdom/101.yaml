number: 101
choose_side: true
stages:
  - stage: 1
    name: Ploughs
    tags: [land]
    produces: [{coin: 3}]
    fame: 4
    upgrades: [{to: 2, cost: {wood: 4}}]
  - stage: 2
    name: Farming Machines
    tags: [building, land]
    produces: [{coin: 4}]
    fame: 8
    stays_in_play: true
  - stage: 3
    name: Royal Storehouse
    tags: [building]
    fame: 5
    effects:
      - type: optional
        does: As the turn ends, keep 2 cards of your choice in play.
  - stage: 4
    name: Larger Barns
    tags: [building]
    produces: [{coin: 2}]
    fame: 3
    upgrades: [{to: 3, cost: {wood: 2, stone: 2, metal: 2}}]
    effects:
      - type: optional
        does: As the turn ends, keep 1 card in play; it may be this one.
