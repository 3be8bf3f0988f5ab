number: 150
skull: true
stages:
  - stage: 1
    name: Rust
    tags: [event]
    negative: true
    effects:
      - type: activated
        does: Pay 3 goods for 1 science.
      - type: forced
        does: This card flips at the end of the turn.
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
  - stage: 4
    name: Mechanical Failure
    tags: [event]
    negative: true
    effects:
      - type: forced
        does: 'On being played with an invention in play: 4 friendly cards are discarded and this card flips.'
        steps: [{do: turn, stage: 1}]
    turns_to: [1]
