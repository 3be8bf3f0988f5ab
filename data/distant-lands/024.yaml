number: 24
stages:
  - stage: 1
    name: Sun Stroke
    tags: [event]
    permanent: true
    negative: true
    effects:
      - type: forced
        does: Each turn's first person played is discarded and does nothing.
      - type: forced
        does: When the round ends, flip this card.
        when: end_of_round
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
    rulings:
      - The cards that open a turn, or those of one advance, arrive together; among several such persons you pick
        which is the first.
      - That person uses no effect, not even one triggered by being played.
  - stage: 4
    name: Thirst
    tags: [event]
    permanent: true
    negative: true
    effects:
      - type: forced
        does: Each turn, you forfeit at once the first resource gained.
      - type: time
        does: Pay 4 coins to destroy this card.
        steps: [{do: destroy}]
    keywords: [Destroy]
    rulings:
      - When one card or effect gives different resources together, you pick which is the first.
