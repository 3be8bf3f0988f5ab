number: 54
stages:
  - stage: 1
    name: Scribe
    tags: [person]
    upgrades: [{to: 4, cost: {coin: 5}}]
    effects:
      - type: optional
        does: 'When the turn ends, discard this card: keep at most 2 other cards in play.'
  - stage: 4
    name: Architect
    tags: [person]
    produces: [{stone: 1}]
    effects:
      - type: time
        does: 'Reset this card: discover either 78 or 79.'
        steps: [{do: discover, cards: [78, 79], count: 1}, {do: reset}]
    resets: true
    leads_to: [78, 79]
