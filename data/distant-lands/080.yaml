number: 80
printed_titles: [River Snake, Nin'Gari]
stages:
  - stage: 1
    name: Tropical River
    tags: [land]
    produces: [{coin: 1}]
    upgrades: [{to: 2, cost: {wood: 3, coin: 2}}, {to: 4, cost: {wood: 2, coin: 2}}]
    effects:
      - type: forced
        does: Upgrading this card discovers 133 (River Snake).
        when: upgraded
        steps: [{do: discover, cards: [133]}]
    leads_to: [133]
  - stage: 2
    name: Tree Dwelling
    tags: [building]
    produces: [{coin: 1, wood: 1}]
    upgrades: [{to: 3, cost: {person: 1, coin: 3}}]
  - stage: 3
    name: Tree Village
    tags: [building]
    produces: [{coin: 1}]
    fame: 4
    effects:
      - type: optional
        does: 'On being played: take 1 Nin''Gari out of the discard pile and play it.'
  - stage: 4
    name: Waterfall
    tags: [land]
    produces: [{coin: 3}]
    fame: 3
