number: 50
notice: Printing 1.1 lists this card among the negative ones, but it is printed green. It is treated as friendly.
printed_titles: [Survivor]
stages:
  - stage: 1
    name: Island
    tags: [land]
    upgrades: [{to: 4}]
    effects:
      - type: time
        does: All three Survivors (148-150) are discovered, for a discard of 3 persons plus 2 ships.
        steps: [{do: discover, cards: [148, 149, 150]}]
    leads_to: [148, 149, 150]
    rulings:
      - A single use discovers all 3 Survivors together.
      - Printing 1.1 lists it among the negative cards, but it is printed green. Our ruling is that it is friendly.
  - stage: 4
    name: Treasure Island
    tags: [land]
    fame_rule: {count: written}
    effects:
      - type: activated
        does: 1 item in play is destroyed; its fame plus 5 is written in 1 of this stage's 6 blank fame rosettes.
        steps: [{do: call, function: bury_treasure, count: 5}]
    rosettes: 6
