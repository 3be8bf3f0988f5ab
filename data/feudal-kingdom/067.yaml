number: 67
stages:
  - stage: 1
    name: Sickness
    tags: [event]
    negative: true
    fame: -8
    upgrades: [{to: 2, cost: {coin: 1}}, {to: 4, cost: {goods: 6}}]
    effects:
      - type: forced
        does: Playing it sends the deck's next card to the discard pile.
  - stage: 2
    name: Crippled
    tags: [state]
    permanent: true
    fame: -2
    rulings:
      - The earliest boxes print -4 here. If yours does, correct the fame of this stage.
  - stage: 4
    name: Feast
    tags: [event]
    effects:
      - type: activated
        does: Take 1 resource of your choice.
