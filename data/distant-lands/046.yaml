number: 46
printed_titles: [Reinforced Ship]
stages:
  - stage: 1
    name: Pirate Ship
    tags: [enemy]
    permanent: true
    negative: true
    effects:
      - type: forced
        does: 'On being revealed: discover the 3 pirates 112, 113 and 114 and shuffle them into the deck.'
        when: revealed
        steps:
          - {do: discover, cards: [112, 113, 114]}
          - {do: remind, text: 'Shuffle 112, 113 and 114 into your deck.'}
      - type: time
        does: 'Flee: put 2 marks on cargo boxes, gaining no resources from them, to mark the leftmost free box
          here.'
        steps:
          - {do: mark, count: 1, target: {tags: [cargo], cost: true, in_play: true}}
          - {do: mark, count: 1, target: {tags: [cargo], cost: true, in_play: true}}
          - {do: mark, count: 1}
      - type: forced
        does: When the round ends, flip this card.
        when: end_of_round
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
    leads_to: [112, 113, 114]
    tracks:
      - boxes: 4
        ordered: true
        gain: ['', '', '', destroy this card]
        complete: [{do: destroy}]
    keywords: [Destroy]
    rulings:
      - The 3 pirates are discovered and shuffled into the deck at once when this card is discovered.
  - stage: 4
    name: Cannon Fire
    tags: [event]
    permanent: true
    negative: true
    effects:
      - type: forced
        does: When a turn ends, pay 3 swords. If unable, either destroy 1 ship or downgrade 1 Reinforced Ship;
          either may be in play or in the discard pile.
        steps:
          - do: choose
            text: You cannot pay. What do you lose?
            branches:
              - {label: destroy a ship, steps: [{do: destroy, target: {tags: [ship], in_play: true}}]}
              - label: downgrade a Reinforced Ship
                steps: [{do: downgrade, target: {titles: [Reinforced Ship], cost: true, in_play: true}}]
      - type: forced
        does: When the round ends, destroy this card.
        when: end_of_round
        steps: [{do: destroy}]
    keywords: [Destroy]
    rulings:
      - The payment is due after every turn, not once a round.
      - The swords must really be spent; sword icons on cards in play are not enough.
