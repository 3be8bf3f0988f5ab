number: 39
skull: true
stages:
  - stage: 1
    name: Hurricane
    tags: [event]
    negative: true
    stays_in_play: true
    effects:
      - type: forced
        does: 'End of round: 1 building and 1 person of your deck are destroyed, and then this card flips.'
        when: end_of_round
        steps:
          - {do: destroy, target: {tags: [building]}}
          - {do: destroy, target: {tags: [person]}}
          - {do: turn, stage: 4}
    turns_to: [4]
    keywords: [Destroy]
  - stage: 4
    name: Erosion
    tags: [event]
    negative: true
    effects:
      - type: forced
        does: On being played, 1 building has 1 production crossed out; if that happened, mark the leftmost
          empty box.
        steps:
          - do: cross_out
            crosses: production
            target: {tags: [building], produces: any, in_play: true}
            then: [{do: mark, count: 1}]
    tracks: [{boxes: 4, ordered: true, gain: ['', '', '', destroy this card], rewards: {4: [{do: destroy}]}}]
    keywords: [Destroy]
