number: 67
choose_side: true
stages:
  - stage: 1
    name: Church Bells
    tags: [item]
    stays_in_play: true
    effects:
      - type: activated
        does: Search your deck for at most 2 persons and play them; shuffle the deck afterwards.
  - stage: 4
    name: Eager Custodian
    tags: [person]
    effects:
      - type: forced
        does: Whenever you would discard a building, this card goes in its place; you still get what
          discarding the building gives.
