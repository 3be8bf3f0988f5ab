number: 10
skull: true
stages:
  - stage: 1
    name: Contamination
    tags: [event]
    symbols: [infected]
    negative: true
    effects:
      - type: optional
        does: On being played, you may destroy 1 person in play; that destroys this card. It infects other
          cards before this happens.
        steps: [{do: destroy, target: {tags: [person], cost: true, in_play: true}, then: [{do: destroy}]}]
    keywords: [Destroy]
