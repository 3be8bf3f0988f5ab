number: 129
choose_side: true
stages:
  - stage: 1
    name: Steward
    tags: [person]
    produces: [{coin: 1}]
    stays_in_play: true
    effects:
      - type: forced
        does: 'On being played: 1 building is blocked by it.'
      - type: destroy
        does: The building that it blocks gets 2 resource stickers of your choice.
        steps:
          - do: sticker
            stickers: [[1, 2, 3, 4, 5, 6, 62, herbs], [1, 2, 3, 4, 5, 6, 62, herbs]]
            target: {tags: [building], cost: true, in_play: true}
          - {do: destroy}
    keywords: [Block]
  - stage: 4
    name: Wishing Well
    tags: [land]
    effects:
      - type: optional
        does: 'At the end of the turn, make 1 mark: 1 card of your choice is played from the discard pile and
          stays in play.'
        steps: [{do: mark, count: 1}]
    tracks:
      - {boxes: 5, ordered: true, gain: ['', '', '', '', destroy this card], rewards: {5: [{do: destroy}]}}
    keywords: [Destroy]
