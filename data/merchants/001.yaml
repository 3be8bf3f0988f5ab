number: 1
printed_titles: [Camels, Spices, Weaving, Brigands, Grain, Grapes, Fishing]
stages:
  - stage: 1
    name: Merchants
    permanent: true
    effects:
      - type: time
        does: 'Discover one card by paying its price: 2 (camels) for 7 coins, 3 (spices) for 4 goods, 4 (furs)
          for 4 metal, or 5 (weaving) for 5 goods.'
        steps: [{do: discover, cards: [2, 3, 4, 5], count: 1}]
      - type: passive
        does: The cards on offer are open to inspection.
      - type: forced
        does: As the round ends, discover 19 (brigands); afterwards flip this card.
        when: end_of_round
        steps: [{do: discover, cards: [19]}, {do: turn, stage: 4}]
    turns_to: [4]
    leads_to: [2, 3, 4, 5, 19]
    shows: [2, 3, 4, 5]
  - stage: 4
    name: Merchants
    permanent: true
    effects:
      - type: time
        does: 'Discover one card by paying its price: 6 (grain) for 6 coins, 7 (grapes) for 6 swords, 8
          (fishing) for 5 goods, or 9 (artifact) for 7 wood.'
        steps: [{do: discover, cards: [6, 7, 8, 9], count: 1}]
      - type: passive
        does: The cards on offer are open to inspection.
      - type: forced
        does: As the round ends, this card is destroyed and 10 (merchants) is discovered.
        when: end_of_round
        steps: [{do: destroy}, {do: discover, cards: [10]}]
    leads_to: [6, 7, 8, 9, 10]
    shows: [6, 7, 8, 9]
    keywords: [Destroy]
