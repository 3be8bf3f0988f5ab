number: 25
stages:
  - stage: 1
    name: Changeling
    tags: [enemy, demon]
    negative: true
    effects:
      - type: forced
        does: 'On being played: 1 person in play becomes tormented, which makes it permanent and unusable.'
        steps: [{do: call, function: torment, target: {tags: [person], in_play: true}}]
      - type: forced
        does: Once Changeling is destroyed, every tormented person goes back to the discard pile.
        when: destroyed
        steps: [{do: call, function: release_tormented}]
      - type: activated
        does: 'Pay 3 swords for 1 mark. With every box marked, it is defeated: flip this card.'
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    defeat: [{do: turn, stage: 4}]
    tracks: [{boxes: 5, cost: [3 swords], complete: [{do: turn, stage: 4}]}]
    keywords: [Defeat, Destroy, Torment]
    rulings:
      - This defeat only flips it, so the tormented persons are not released yet.
  - stage: 4
    name: Changeling
    tags: [enemy, demon]
    negative: true
    effects:
      - type: forced
        does: 'On being played: 1 person in play becomes tormented, which makes it permanent and unusable.'
        steps: [{do: call, function: torment, target: {tags: [person], in_play: true}}]
      - type: forced
        does: Once Changeling is destroyed, every tormented person goes back to the discard pile.
        when: destroyed
        steps: [{do: call, function: release_tormented}]
      - type: activated
        does: 'Pay 3 swords for 1 mark. With every box marked, it is defeated: destroy this card.'
        steps: [{do: mark, count: 1}]
    defeat: [{do: destroy}]
    tracks:
      - boxes: 5
        cost: [3 swords]
        complete: [{do: destroy}]
    keywords: [Defeat, Destroy, Torment]
