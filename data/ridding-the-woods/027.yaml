number: 27
stages:
  - stage: 1
    name: Sheriff
    tags: [person]
    upgrades: [{to: 4, cost: {goods: 12}}]
    effects:
      - type: passive
        does: 'Pay 3 goods: 1 goods of this stage''s upgrade cost is crossed out.'
        steps: [{do: cross_out, crosses: cost}]
      - type: activated
        does: 'Discard 1 land: take 2 resources of your choice.'
  - stage: 4
    name: Feared Sheriff
    tags: [person]
    fame: -12
    effects:
      - type: passive
        does: 'Discard 1 land: take 2 resources of your choice (repeatable; this card is not discarded).'
