number: 26
stages:
  - stage: 1
    name: Seasick
    tags: [event]
    negative: true
    effects:
      - type: forced
        does: 'On being played: every person in play is discarded, and this card gets 1 mark. With every box marked,
          flip it.'
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    tracks: [{boxes: 3, complete: [{do: turn, stage: 4}]}]
  - stage: 4
    name: New Normal
    tags: [event]
    negative: true
    effects:
      - type: passive
        does: Every person counts as lacking production.
      - type: activated
        does: Pay 10 goods to destroy this card.
        steps: [{do: destroy}]
    keywords: [Destroy]
    rulings:
      - 'The production is absent altogether: a person cannot be discarded to produce, and other cards cannot
        make use of its production.'
