number: 86
printed_titles: [Crate]
stages:
  - stage: 1
    name: Bay
    tags: [land]
    upgrades: [{to: 2, cost: {stone: 2, wood: 2, coin: 1}}]
  - stage: 2
    name: Harbor
    tags: [building]
    upgrades: [{to: 3, cost: {wood: 2}}]
    effects:
      - type: activated
        does: Discover either 92 or 93 (a Crate).
        steps: [{do: discover, cards: [92, 93], count: 1}]
    leads_to: [92, 93]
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
