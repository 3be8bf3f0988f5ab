number: 17
stages:
  - stage: 1
    name: Eustace the Pirate Monk
    tags: [enemy]
    negative: true
    effects:
      - type: forced
        does: 'On being played: 1 friendly card that has production is discarded and gets 1 production crossed
          out.'
        steps: [{do: cross_out, crosses: production, target: {friendly: true, produces: any, in_play: true}}]
      - type: activated
        does: 'Pay 3 swords for 1 mark. With every box marked, he is defeated: flip this card.'
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    defeat: [{do: turn, stage: 4}]
    tracks: [{boxes: 4, cost: [3 swords], complete: [{do: turn, stage: 4}]}]
    keywords: [Defeat]
  - stage: 4
    name: Eustace the Mercenary Monk
    tags: [person]
    fame: 5
    effects:
      - type: activated
        does: Pay at most 3 resources; each one paid gives 1 sword.
    stays_in_play: true
