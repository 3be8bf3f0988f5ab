number: 83
printed_titles: [Shipwright]
stages:
  - stage: 1
    name: Bay
    tags: [land]
    upgrades: [{to: 2, cost: {wood: 2, coin: 1}}]
  - stage: 2
    name: Shipyard
    tags: [building]
    upgrades: [{to: 3, cost: {wood: 2}}]
    effects:
      - type: activated
        does: 'Pay 3 coins: discover 100 (Shipwright) and play it.'
        steps: [{do: discover, cards: [100]}]
    leads_to: [100]
  - stage: 3
    name: Convoy
    tags: [seafaring, ship]
    effects:
      - type: text
        does: You may treat it as 2 seafaring ships.
    counts_as: {seafaring: 2, ship: 2}
    rulings:
      - It can be 2 seafaring ships, but is never 2 cards.
      - "[[dl:21/1]] counts seafaring keywords, not cards, so this gives 2 there."
