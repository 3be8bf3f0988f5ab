number: 91
parchment: true
stages:
  - stage: 1
    name: STOP!
    effects:
      - type: text
        does: 'The expansion has ended: carry out card 159.'
        when: revealed
        steps: [{do: call, function: turn_homeward}]
    leads_to: [159]
