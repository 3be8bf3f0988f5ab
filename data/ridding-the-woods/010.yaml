number: 10
stages:
  - stage: 1
    name: Tax Collector
    tags: [person]
    produces: [{coin: 4}]
    fame_rule: {count: marks, each: -1}
    effects:
      - type: forced
        does: Each time this card produces, 1 box is marked.
        steps: [{do: mark, count: 1}]
    tracks: [{boxes: 10}]
