number: 102
choose_side: true
stages:
  - stage: 1
    name: Fishing Ships
    tags: [seafaring, ship]
    produces: [{coin: 3}]
    fame: 2
    upgrades: [{to: 2, cost: {wood: 2, coin: 1, metal: 1}}]
  - stage: 2
    name: Fish n' Chips
    tags: [seafaring]
    produces: [{goods: 2, coin: 2}]
    fame: 4
  - stage: 3
    name: Fishing Excellence
    tags: [state]
    permanent: true
    fame: 13
    effects:
      - type: passive
        does: All seafaring cards produce 1 extra coin.
  - stage: 4
    name: Fish Quota
    tags: [seafaring]
    produces: [{coin: 2}]
    fame: 4
    effects:
      - type: activated
        does: Mark 1 box. Once all are marked, rotate this card.
        steps: [{do: mark, count: 1}]
    turns_to: [3]
    tracks: [{boxes: 4, complete: [{do: turn, stage: 3}]}]
