number: 50
notice: Printing 1.1 lists this card among the negative ones, but it is printed green. It is treated as friendly.
stages:
  - stage: 1
    name: Island
    tags: [land]
    upgrades: [{to: 4}]
    effects:
      - type: time
        does: By discarding 2 ships and 3 persons, discover the 3 Survivors 148, 149 and 150.
        steps: [{do: discover, cards: [148, 149, 150]}]
    leads_to: [148, 149, 150]
    rulings:
      - A single use discovers all 3 Survivors together.
      - The v1.1 change log lists this card among those given a skull, but both its banners are green in 1.0.
        We treat it as friendly.
  - stage: 4
    name: Treasure Island
    tags: [land]
    fame_rule: {count: written}
    effects:
      - type: activated
        does: 1 item in play is destroyed; its fame plus 5 is written in 1 of this stage's 6 blank fame rosettes.
        steps: [{do: call, function: bury_treasure, count: 5}]
    rosettes: 6
