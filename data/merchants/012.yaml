number: 12
stages:
  - stage: 1
    name: Beer
    tags: [item]
    effects:
      - type: activated
        does: 'Make 1 mark: at most 2 persons come into play from the discard pile. With every box marked,
          flip this card.'
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    tracks: [{boxes: 5, complete: [{do: turn, stage: 4}]}]
  - stage: 4
    name: Hangover
    tags: [event]
    negative: true
    effects:
      - type: forced
        does: Each person that is played gets discarded and marks 1 box. With every box marked, destroy this
          card.
        steps: [{do: mark, count: 1}]
    stays_in_play: true
    tracks: [{boxes: 5, complete: [{do: destroy}]}]
    keywords: [Destroy]
    rulings:
      - Persons that are in play before it arrives are not discarded.
