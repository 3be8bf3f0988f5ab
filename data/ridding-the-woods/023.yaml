number: 23
stages:
  - stage: 1
    name: Old Oak Tree
    tags: [land]
    negative: true
    effects:
      - type: forced
        does: 'On being played: 1 enemy comes into play from the discard pile.'
      - type: activated
        does: 'Pay 2 metal: mark the leftmost empty box.'
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    tracks:
      - boxes: 4
        ordered: true
        cost: [2 metal]
        gain: ['', '', '', flip this card]
        complete: [{do: turn, stage: 4}]
    rulings:
      - It is negative, so no purge can take it, but it is no enemy.
  - stage: 4
    name: Stump
    tags: [land]
    effects:
      - type: activated
        does: Make 1 mark, in any box.
        steps: [{do: mark, count: 1}]
    tracks: [{boxes: 5, gain: [2 wood, 2 wood, 2 wood, 3 wood, 3 wood]}]
