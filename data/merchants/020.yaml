number: 20
stages:
  - stage: 1
    name: Chicken
    tags: [livestock]
    upgrades: [{to: 2, cost: {coin: 1}}]
    effects:
      - type: activated
        does: 'Pay 2 coins: rotate this card.'
        steps: [{do: turn, stage: 2}]
    turns_to: [2]
  - stage: 2
    name: Chicken Group
    tags: [livestock]
    upgrades: [{to: 3, cost: {coin: 1}}]
    effects:
      - type: activated
        does: 'Pay 2 coins: flip this card.'
        steps: [{do: turn, stage: 3}]
    turns_to: [3]
  - stage: 3
    name: Lots of Chicken
    tags: [livestock]
    produces: [{coin: 1}]
    upgrades: [{to: 4, cost: {coin: 2}}]
    effects:
      - type: activated
        does: 'Pay 3 coins: rotate this card.'
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
  - stage: 4
    name: Chicken Farm
    tags: [livestock]
    produces: [{goods: 1}]
    effects:
      - type: activated
        does: 'Reset it: either discover 21 (chicken), or take 8 goods.'
        steps:
          - do: choose
            text: What does the farm give?
            branches:
              - {label: another chicken card, steps: [{do: reset}, {do: discover, cards: [21]}]}
              - {label: 8 goods, steps: [{do: reset}]}
    resets: true
    leads_to: [21]
