number: 157
stages:
  - stage: 1
    name: Beer
    tags: [item]
    effects:
      - type: activated
        does: For 1 mark, take at most 2 persons out of the discard pile and play them. With every box marked,
          flip this card.
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    tracks: [{boxes: 5, complete: [{do: turn, stage: 4}]}]
  - stage: 4
    name: Hangover
    tags: [event]
    negative: true
    stays_in_play: true
    effects:
      - type: forced
        does: 'On a person being played: that person is discarded and 1 box is marked. With every box marked,
          destroy this card.'
        steps: [{do: mark, count: 1}]
    tracks: [{boxes: 5, complete: [{do: destroy}]}]
    keywords: [Destroy]
