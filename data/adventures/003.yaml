number: 3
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
        does: 'Pay 3 swords for 1 mark. With every box marked, it is defeated: destroy this card and discover
          25.'
        steps: [{do: mark, count: 1}]
    defeat: [{do: destroy}]
    leads_to: [25]
    tracks:
      - boxes: 5
        cost: [3 swords]
        complete: [{do: destroy}, {do: discover, cards: [25]}]
    keywords: [Defeat, Destroy, Torment]
    rulings:
      - A tormented person keeps its fame and may be purged as a permanent card, but its effects are off.
