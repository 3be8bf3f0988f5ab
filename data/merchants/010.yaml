number: 10
printed_titles: [Chicken, Beer, Brewing, Basketry, Mead, Shoemaking]
stages:
  - stage: 1
    name: Merchants
    permanent: true
    effects:
      - type: time
        does: 'Discover one card by paying its price: 11 (chicken) for 7 coins, 12 (beer) for 4 goods, 13
          (brewing) for 5 goods, or 14 (basketry) for 7 wood.'
        steps: [{do: discover, cards: [11, 12, 13, 14], count: 1}]
      - type: passive
        does: The cards on offer are open to inspection.
      - type: forced
        does: As the round ends, flip this card.
        when: end_of_round
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
    leads_to: [11, 12, 13, 14]
    shows: [11, 12, 13, 14]
  - stage: 4
    name: Merchants
    permanent: true
    effects:
      - type: time
        does: 'Discover one card by paying its price: 15 (warrior) for 6 coins, 16 (mead) for 6 goods, 17
          (shoemaking) for 5 metal, or 18 (sheep) for 7 goods.'
        steps: [{do: discover, cards: [15, 16, 17, 18], count: 1}]
      - type: passive
        does: The cards on offer are open to inspection.
      - type: forced
        does: As the round ends, this card is destroyed, which ends the expansion.
        when: end_of_round
        steps: [{do: destroy}]
    leads_to: [15, 16, 17, 18]
    shows: [15, 16, 17, 18]
    keywords: [Destroy]
