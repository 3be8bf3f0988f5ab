number: 25
stages:
  - stage: 1
    name: Changeling
    tags: [enemy, demon]
    negative: true
    effects:
      - type: forced
        does: 'On being played: 1 person in play becomes tormented, which makes it permanent and unusable.'
        steps:
          - do: remind
            text: Lay the tormented person beside your permanent cards until a Changeling is destroyed.
      - type: forced
        does: Once Changeling is destroyed, every tormented person goes back to the discard pile.
      - type: activated
        does: 'Pay 3 swords for 1 mark. With every box marked, it is defeated: flip this card.'
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    defeat: [{do: turn, stage: 4}]
    tracks: [{boxes: 5, cost: [3 swords], complete: [{do: turn, stage: 4}]}]
    keywords: [Defeat, Destroy, Torment]
  - stage: 4
    name: Changeling
    tags: [enemy, demon]
    negative: true
    effects:
      - type: forced
        does: 'On being played: 1 person in play becomes tormented, which makes it permanent and unusable.'
        steps:
          - do: remind
            text: Lay the tormented person beside your permanent cards until a Changeling is destroyed.
      - type: forced
        does: Once Changeling is destroyed, every tormented person goes back to the discard pile.
      - type: activated
        does: 'Pay 3 swords for 1 mark. With every box marked, it is defeated: destroy this card.'
        steps: [{do: mark, count: 1}]
    defeat: [{do: destroy}, {do: remind, text: Put every tormented person into the discard pile.}]
    tracks:
      - boxes: 5
        cost: [3 swords]
        complete: [{do: destroy}, {do: remind, text: Put every tormented person into the discard pile.}]
    keywords: [Defeat, Destroy, Torment]
