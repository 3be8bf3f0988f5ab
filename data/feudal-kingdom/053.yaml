number: 53
stages:
  - stage: 1
    name: Witch
    tags: [enemy]
    negative: true
    fame: -3
    effects:
      - type: activated
        does: 'Pay 4 swords: this card is defeated and destroyed.'
        steps: [{do: destroy}]
      - type: activated
        does: Flip this card by discarding 3 persons.
        steps: [{do: turn, stage: 4}]
      - type: forced
        does: When the turn ends, the box's next 2 cards are discovered and this card then flips.
        steps: [{do: discover, count: 2, in_order: true}, {do: turn, stage: 4}]
    turns_to: [4]
    defeat: [{do: destroy}]
    keywords: [Defeat, Destroy, Discover]
    rulings: ['Our ruling: a parchment stands alone or waits for its round, and nothing after card 70 comes in order.']
  - stage: 4
    name: Witch Cabin
    tags: [enemy]
    negative: true
    fame: -2
    effects:
      - type: activated
        does: 'Pay 3 swords: this card is defeated and destroyed.'
        steps: [{do: destroy}]
      - type: activated
        does: Destroy this card by destroying 1 person.
        steps: [{do: destroy, target: {tags: [person], cost: true, in_play: true}}, {do: destroy}]
      - type: forced
        does: When the turn ends, the box's next 2 cards are discovered and this card is then destroyed.
        steps: [{do: discover, count: 2, in_order: true}, {do: destroy}]
    defeat: [{do: destroy}]
    keywords: [Defeat, Destroy, Discover]
    rulings: ['Our ruling: a parchment stands alone or waits for its round, and nothing after card 70 comes in order.']
