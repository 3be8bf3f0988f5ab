number: 21
choose_side: true
stages:
  - stage: 1
    name: Trading Network
    tags: [state]
    fame_rule: {count: marks, most: 60}
    effects:
      - type: passive
        does: Tally 1 mark for every 2 goods that you pay.
        steps: [{do: tally}]
    tally: true
  - stage: 4
    name: Monopoly
    tags: [state]
    fame: 10
    effects:
      - type: activated
        does: Pay as many resources as you like; each one paid gives 1 goods.
