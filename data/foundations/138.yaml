number: 138
stages:
  - stage: 1
    name: Wealth Contest
    permanent: true
    fame_rule: {count: highest_box}
    effects:
      - type: time
        does: Mark the next box in order by discarding 1 card whose total production is at least that box's
          number.
        steps: [{do: mark, count: 1}]
    tracks:
      - boxes: 10
        ordered: true
        cost:
          - 1 card with 1+ production
          - 1 card with 2+ production
          - 1 card with 3+ production
          - 1 card with 4+ production
          - 1 card with 5+ production
          - 1 card with 6+ production
          - 1 card with 7+ production
          - 1 card with 8+ production
          - 1 card with 9+ production
          - 1 card with 10+ production
        fame: [2, 5, 8, 12, 16, 22, 30, 40, 50, 75]
