number: 121
stages:
  - stage: 1
    name: Nin'Gari
    permanent: true
    fame_rule: {count: marks, each: 2, most: 100}
    effects:
      - type: forced
        does: When the round ends, the 2 lowest-numbered Nin'Gari of 122-131 still in the box are discovered,
          if possible.
        when: end_of_round
        steps:
          - do: discover
            cards: [122, 123, 124, 125, 126, 127, 128, 129, 130, 131]
            count: 2
            in_order: true
      - type: passive
        does: Discard a pair of friendly Nin'Gari to tally 1 mark here; every such pair is tallied.
        steps: [{do: tally, count: 1}]
      - type: text
        does: Each mark gives 2 fame, up to 100 fame in all.
    leads_to: [122, 123, 124, 125, 126, 127, 128, 129, 130, 131]
    tally: true
    homeward: purged
