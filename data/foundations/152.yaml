number: 152
stages:
  - stage: 1
    name: Wagon
    tags: [item, wagon]
    equip: [land]
    upgrades: [{to: 4, cost: {wood: 2, metal: 1, science: 1}}]
    effects:
      - type: optional
        does: 'While equipped, at the end of the turn: at most 2 persons stay in play.'
    keywords: [Equip]
  - stage: 4
    name: Fancy Wagon
    tags: [item, wagon]
    equip: [land]
    equipped_produces: [{coin: 2}]
    fame: 2
    effects:
      - type: optional
        does: 'While equipped, at the end of the turn: at most 2 persons stay in play.'
    keywords: [Equip]
    rulings:
      - This side is printed with the number 142, by mistake.
      - Its fame counts whether it is equipped or not.
