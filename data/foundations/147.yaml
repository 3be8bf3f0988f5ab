number: 147
skull: true
stages:
  - stage: 1
    name: Hole In the Roof
    tags: [event]
    negative: true
    fame: -2
    upgrades: [{to: 2, cost: {wood: 3}}]
    effects:
      - type: forced
        does: 'On being played: 1 building is blocked by it.'
    keywords: [Block]
  - stage: 2
    name: Repaired Roof
    tags: [state]
    upgrades: [{to: 3, cost: {science: 3}}]
    effects:
      - type: forced
        does: With no building in play, this card is discarded.
  - stage: 3
    name: Better Idea
    tags: [event]
    effects:
      - type: time
        does: Rotate this card by discarding 1 building and 1 person that produces science.
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
  - stage: 4
    name: Chimney
    tags: [invention]
    equip: [building]
    fame: 14
    effects:
      - type: optional
        does: 'While equipped, at the end of the turn: discard it, and 3 cards stay in play.'
    keywords: [Equip]
