number: 132
stages:
  - stage: 1
    name: Jaguar
    tags: [enemy]
    negative: true
    effects:
      - type: forced
        does: 'On being played: 2 production, among the cards in play, is crossed out.'
        steps: [{do: cross_out, crosses: production, target: {in_play: true}, count: 2}]
      - type: activated
        does: 'Pay 2 swords for 1 mark. With every box marked it is defeated: flip it.'
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    defeat: [{do: turn, stage: 4}]
    tracks: [{boxes: 2, cost: [2 swords], complete: [{do: turn, stage: 4}]}]
    keywords: [Defeat]
  - stage: 4
    name: Enraged Jaguar
    tags: [enemy]
    negative: true
    effects:
      - type: forced
        does: 'On being played: either 1 person is destroyed or 3 persons are discarded.'
        steps: [{do: destroy, target: {tags: [person], in_play: true}}]
      - type: activated
        does: 'Pay 3 swords: it is defeated and destroyed.'
        steps: [{do: destroy}]
    defeat: [{do: destroy}]
    keywords: [Destroy, Defeat]
