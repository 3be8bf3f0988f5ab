number: 19
choose_side: true
stages:
  - stage: 1
    name: Motivation
    tags: [event]
    effects:
      - type: activated
        does: Use 1 time effect; the turn goes on.
  - stage: 4
    name: Pragmatism
    tags: [event]
    effects:
      - type: destroy
        does: '4 times over: a permanent card has its next empty box marked, with the usual effects.'
        steps:
          - {do: destroy}
          - {do: mark, count: 1, in_order: true, target: {among: permanent}}
          - {do: mark, count: 1, in_order: true, target: {among: permanent}}
          - {do: mark, count: 1, in_order: true, target: {among: permanent}}
          - {do: mark, count: 1, in_order: true, target: {among: permanent}}
    rulings:
      - A box that waits for a tally is a reward, not a box to be paid for, so it is marked only once its tally
        is reached.
