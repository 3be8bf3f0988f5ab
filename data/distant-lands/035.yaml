number: 35
printed_titles: [Wardrobe, Cat, Stolen Cargo]
stages:
  - stage: 1
    name: Merchant Ship
    tags: [event]
    permanent: true
    effects:
      - type: time
        does: 'Pay 3 goods: discover 143 (Wardrobe).'
        steps: [{do: discover, cards: [143]}]
      - type: time
        does: 'Pay 2 coins and 2 goods: discover 144 (Cat).'
        steps: [{do: discover, cards: [144]}]
      - type: time
        does: 'Pay 4 goods: flip this card.'
        steps: [{do: turn, stage: 4}]
      - type: time
        does: 'Pay 3 swords and destroy this card: discover 145 (Stolen Cargo).'
        steps: [{do: discover, cards: [145]}, {do: destroy}]
      - type: forced
        does: When the round ends, destroy this card.
        when: end_of_round
        steps: [{do: destroy}]
    turns_to: [4]
    leads_to: [143, 144, 145]
    keywords: [Destroy]
  - stage: 4
    name: Skilled Trader
    tags: [person, seafaring]
    effects:
      - type: activated
        does: Pay 2 resources of your choice for 3 goods.
