number: 20
stages:
  - stage: 1
    name: Bard of the People
    tags: [enemy, person]
    negative: true
    upgrades: [{to: 4, cost: {metal: 2, sword: 2}}]
    effects:
      - type: forced
        does: 'On being played: 1 enemy comes into play from the discard pile.'
  - stage: 4
    name: Obedient Bard
    tags: [person]
    fame_rule: {count: marks, each: 2}
    effects:
      - type: activated
        does: 'Make 1 mark: 1 event comes into play from the discard pile.'
        steps: [{do: mark, count: 1}]
    tracks: [{boxes: 6}]
