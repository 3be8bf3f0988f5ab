number: 17
choose_side: true
stages:
  - stage: 1
    name: Diplomat
    tags: [person]
    effects:
      - type: activated
        does: Exchange, one for one, at most 3 goods into swords or at most 3 swords into goods.
  - stage: 4
    name: Warrior
    tags: [person, knight]
    produces: [{sword: 2}]
