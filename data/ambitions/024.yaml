number: 24
stages:
  - stage: 1
    name: Refuge
    tags: [building]
    fame: 6
    upgrades: [{to: 2, cost: {coin: 4}}]
  - stage: 2
    name: Diplomacy
    tags: [state]
    fame: 7
    upgrades: [{to: 3, cost: {goods: 4}}]
  - stage: 3
    name: Small Embassy
    tags: [building]
    fame: 8
    upgrades: [{to: 4, cost: {stone: 4}}]
  - stage: 4
    name: Embassy
    tags: [building]
    fame: 10
    effects:
      - type: activated
        does: 'View the next 2 non-permanent cards still undiscovered in the box: one is discovered, the other
          destroyed. Afterwards this card is reset.'
        steps: [{do: look, next_in_box: 2, not_permanent: true, count: 1}, {do: reset}]
    resets: true
    keywords: [Destroy]
