number: 42
skull: true
stages:
  - stage: 1
    name: Earthquake
    tags: [event]
    negative: true
    effects:
      - type: forced
        does: 'On being played, choose: the turn ends at once; or 1 fully upgraded building is destroyed and
          this card flips, becoming permanent.'
        steps:
          - do: choose
            text: What does the earthquake do?
            branches:
              - {label: the turn ends}
              - label: 1 fully upgraded building is destroyed
                steps:
                  - do: pick
                    text: destroy
                    target: {tags: [building], finished: true, cost: true, in_play: true}
                    then: [{do: destroy, target: {those: true, every: true}}, {do: turn, stage: 4}]
    turns_to: [4]
    keywords: [Destroy]
  - stage: 4
    name: Mystical Fog
    tags: [event]
    permanent: true
    negative: true
    effects:
      - type: forced
        does: 'Start of turn: 1 friendly card is discarded.'
      - type: time
        does: Mark the leftmost empty box by discarding 1 mage.
        steps: [{do: mark, count: 1}]
      - type: forced
        does: 'End of round: the leftmost empty box is marked.'
        when: end_of_round
        steps: [{do: mark, count: 1}]
    tracks:
      - boxes: 6
        ordered: true
        gain: ['', '', '', '', '', destroy this card]
        rewards: {6: [{do: destroy}]}
    keywords: [Destroy]
