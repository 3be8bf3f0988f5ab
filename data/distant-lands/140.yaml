number: 140
printed_titles: [City of Gold]
stages:
  - stage: 1
    name: Search for Locals
    tags: [expedition]
    permanent: true
    fame: -3
    upgrades: [{to: 2, cost: {person: 2, coin: 2}}]
  - stage: 2
    name: Rope Bridge
    tags: [expedition]
    permanent: true
    fame: -5
    upgrades: [{to: 3, cost: {person: 2}}]
  - stage: 3
    name: Nin'Gari Village
    tags: [expedition]
    permanent: true
    fame: 2
    upgrades: [{to: 4, cost: {person: 2, goods: 3}}]
    effects:
      - type: forced
        does: 'On being revealed: discover 121 (Nin''Gari), plus the next 2 Nin''Gari out of 122 to 131.'
        when: revealed
        steps:
          - {do: discover, cards: [121]}
          - do: discover
            cards: [122, 123, 124, 125, 126, 127, 128, 129, 130, 131]
            count: 2
            in_order: true
    leads_to: [121, 122, 123, 124, 125, 126, 127, 128, 129, 130, 131]
  - stage: 4
    name: Earned Trust
    tags: [state, nin'gari]
    fame: 6
    effects:
      - type: activated
        does: Flip 1 Nin'Gari.
        steps: [{do: flip, target: {tags: [nin'gari], cost: true, in_play: true}}]
      - type: activated
        does: At the cost of destroying 3 friendly Nin'Gari (this card may be one), from play or the discard
          pile, discover 147 (City
          of Gold).
        steps:
          - {do: destroy, target: {tags: [nin'gari], count: 3, itself: true, cost: true, friendly: true, in_play: true}}
          - {do: discover, cards: [147]}
    leads_to: [147]
    keywords: [Destroy]
    rulings: ['Our ruling: using it discards it, so it can be one of the 3 itself.']
