number: 47
printed_titles: [Reinforced Ship]
stages:
  - stage: 1
    name: Maelstrom
    tags: [event]
    permanent: true
    negative: true
    effects:
      - type: forced
        does: A turn begins with 8 cards played rather than 4; if that is impossible, all the cards are discarded
          with no effect.
      - type: passive
        does: No further cards may be played.
      - type: forced
        does: When a turn ends, a friendly card in play is destroyed, unless you discard a ship.
        steps: [{do: destroy, target: {friendly: true, in_play: true}}]
      - type: forced
        does: When the round ends, flip this card.
        when: end_of_round
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
    rulings:
      - The ban covers advancing and also any other playing of cards from the deck or the discard pile.
  - stage: 4
    name: Escape
    tags: [event]
    permanent: true
    negative: true
    effects:
      - type: forced
        does: 'For each ship you play, pick one: discard that ship; discard 2 persons; downgrade 1 Reinforced
          Ship that is in play or in the discard pile.'
        steps: [{do: downgrade, target: {titles: [Reinforced Ship], cost: true, in_play: true}}]
      - type: forced
        does: When the round ends, destroy this card.
        when: end_of_round
        steps: [{do: destroy}]
    keywords: [Destroy]
