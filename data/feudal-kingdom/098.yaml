number: 98
stages:
  - stage: 1
    name: Compass
    tags: [seafaring]
    fame: 2
    effects:
      - type: activated
        does: Mark as many boxes as there are seafaring cards in play (this one counts). Once all are marked,
          rotate this card.
        steps: [{do: mark, most: 8}]
    turns_to: [2]
    tracks:
      - boxes: 8
        gain: ['', '', '', '', 1 coin, 1 coin, 1 coin, 1 coin]
        complete: [{do: turn, stage: 2}]
  - stage: 2
    name: Navigation
    tags: [seafaring]
    fame: 8
    effects:
      - type: activated
        does: Mark as many boxes as there are seafaring cards in play (this one counts). Once all are marked,
          flip this card.
        steps: [{do: mark, most: 8}]
    turns_to: [3]
    tracks:
      - boxes: 8
        gain: [1 coin, 1 coin, 1 coin, 1 coin, 1 goods, 1 goods, 1 goods, 1 goods]
        complete: [{do: turn, stage: 3}]
  - stage: 3
    name: Astrolabe
    tags: [seafaring]
    fame: 15
    effects:
      - type: activated
        does: Mark as many boxes as there are seafaring cards in play (this one counts). Once all are marked,
          rotate this card.
        steps: [{do: mark, most: 8}]
    turns_to: [4]
    tracks: [{boxes: 8, complete: [{do: turn, stage: 4}]}]
  - stage: 4
    name: Calendar
    tags: [invention]
    fame: 15
    upgrades: [{to: 3}]
    effects:
      - type: activated
        does: 'Mark 1 box: 15 cards taken at random from the discard pile go under the deck.'
        steps: [{do: mark, count: 1}]
    tracks: [{boxes: 4}]
