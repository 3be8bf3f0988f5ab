number: 21
choose_side: true
stages:
  - stage: 1
    name: Trading Network
    tags: [state]
    fame_rule: {count: marks, most: 60}
    effects:
      - type: passive
        does: 'Pay 2 goods to this card, as often as you like: tally 1 mark each time.'
        steps: [{do: tally}]
    tally: true
  - stage: 4
    name: Monopoly
    tags: [state]
    fame: 10
    effects:
      - type: activated
        does: Pay as many resources as you like; each one paid gives 1 goods.
