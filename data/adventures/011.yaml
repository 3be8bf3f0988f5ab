number: 11
stages:
  - stage: 1
    name: Stealing from Nessie
    tags: [adventure]
    permanent: true
    effects:
      - type: forced
        does: Each turn it blocks the first person or seafaring card played; the blocked cards pile up.
      - type: time
        does: 'Make 1 mark by discarding 2 persons or seafaring cards. With every box marked, it is defeated:
          flip this card.'
        steps: [{do: mark, count: 1}]
      - type: forced
        does: 'When a round ends: 1 blocked card is destroyed.'
        when: end_of_round
        steps: [{do: destroy, text: a blocked card, target: {tags: [person, seafaring], in_play: true}}]
      - type: passive
        does: Whenever you like, you may destroy this card.
        steps: [{do: destroy}]
    turns_to: [4]
    tracks: [{boxes: 6, cost: [2 persons or seafaring], complete: [{do: turn, stage: 4}]}]
    keywords: [Block, Defeat, Destroy]
    rulings:
      - The 2 cards may be of either kind, or one of each. A card that is of both kinds counts once.
  - stage: 4
    name: Philosopher's Stone
    tags: [artifact, item]
    fame: 20
    effects:
      - type: passive
        does: Nothing can destroy it.
      - type: activated
        does: 'Make 1 mark and destroy 1 person: the whole discard pile is shuffled into the deck.'
        steps: [{do: mark, count: 1}, {do: destroy, target: {tags: [person], in_play: true, cost: true}}]
    tracks: [{boxes: 3, cost: [destroy 1 person]}]
    indestructible: true
    keywords: [Destroy]
    rulings:
      - Its effect cannot be used while the deck is empty. This card is discarded first, so it is shuffled in
        too.
