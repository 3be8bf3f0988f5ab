number: 146
skull: true
stages:
  - stage: 1
    name: Stage Preparations
    tags: [event]
    upgrades: [{to: 2, cost: {wood: 2, metal: 3}}]
  - stage: 2
    name: Performance
    tags: [event]
    upgrades: [{to: 3, cost: {science: 4}}]
    effects:
      - type: activated
        does: For each person you discard (at most 5), see 1 of the next undiscovered cards. The cards seen
          may be put in any order, and 1 of them may be destroyed.
        steps:
          - do: destroy_from_box
            next_in_box: 1
            optional: true
            text: Do you destroy one of the cards that you saw?
    keywords: [Destroy]
  - stage: 3
    name: Forbidden Knowledge
    tags: [event]
    effects:
      - type: activated
        does: The first undiscovered card in the box that is not permanent is discovered, after which this
          card rotates.
        steps: [{do: discover, next_in_box: 1, not_permanent: true}, {do: turn, stage: 4}]
    turns_to: [4]
  - stage: 4
    name: Shut Down
    tags: [event]
    negative: true
    effects:
      - type: activated
        does: 'Pay 2 goods: this card is reset.'
        steps: [{do: reset}]
    resets: true
