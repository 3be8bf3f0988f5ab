number: 5
printed_titles: [Sheriff]
stages:
  - stage: 1
    name: Terrified Town
    tags: [land]
    produces: [{sword: 1}]
    upgrades: [{to: 2, cost: {sword: 4}}]
    effects:
      - type: forced
        does: Each time an enemy is played, 3 friendly cards are discarded.
  - stage: 2
    name: Uneasy Town
    tags: [land]
    produces: [{sword: 1}]
    upgrades: [{to: 3, cost: {sword: 4}}]
    effects:
      - type: forced
        does: Each time an enemy is played, 2 friendly cards are discarded.
  - stage: 3
    name: Guarded Town
    tags: [land]
    produces: [{sword: 2}]
    fame: 3
    upgrades: [{to: 4, cost: {sword: 5}}]
    effects:
      - type: activated
        does: 'Pay 4 wood: discover 29 (outpost).'
        steps: [{do: discover, cards: [29]}]
    leads_to: [29]
  - stage: 4
    name: ___
    tags: [land]
    produces: [{sword: 2}]
    fame: 7
    effects:
      - type: time
        does: Discover 27 (sheriff).
        steps: [{do: discover, cards: [27]}]
    leads_to: [27]
