number: 155
stages:
  - stage: 1
    name: Calculations
    permanent: true
    fame_rule: {count: marks, most: 100}
    effects:
      - type: passive
        does: Each invention or science-producing card that you discard for this adds 1 mark to the tally.
        steps: [{do: tally}]
    tally: true
