number: 47
skull: true
stages:
  - stage: 1
    name: Laughing Stock
    tags: [event]
    negative: true
    fame_rule: {count: marks, each: -1}
    effects:
      - type: forced
        does: On being played with any science production in play, it gets 1 mark.
        steps: [{do: tally, count: 1}]
      - type: text
        does: Each mark gives this card -1 fame.
    tally: true
