number: 76
stages:
  - stage: 1
    name: Pirate
    tags: [enemy]
    negative: true
    fame: -2
    upgrades: [{to: 4, cost: {coin: 4, metal: 1}}]
    stays_in_play: true
    effects:
      - type: passive
        does: Each gain of coins is reduced by 1 coin.
      - type: activated
        does: 'Pay 2 swords: this card is defeated and destroyed; then discover 77.'
        steps: [{do: destroy}, {do: discover, cards: [77]}]
    defeat: [{do: destroy}]
    leads_to: [77]
    keywords: [Defeat, Destroy]
    rulings:
      - Each production and each effect is reduced on its own.
  - stage: 4
    name: Skilled Ally
    tags: [person, seafaring]
    produces: [{sword: 1}, {metal: 1}]
    fame: 3
    effects:
      - type: activated
        does: Discover 93.
        steps: [{do: discover, cards: [93]}]
    leads_to: [93]
