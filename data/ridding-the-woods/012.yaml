number: 12
stages:
  - stage: 1
    name: Archery Contest
    tags: [event]
    effects:
      - type: activated
        does: 'Mark the leftmost empty box: 1 enemy comes into play from the discard pile.'
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    tracks: [{boxes: 4, ordered: true, gain: ['', '', '', flip this card], complete: [{do: turn, stage: 4}]}]
  - stage: 4
    name: Bait and Trap
    tags: [event]
    effects:
      - type: activated
        does: 'Needs a lady in play: 1 enemy comes into play from the discard pile, and afterwards you take 2
          swords.'
