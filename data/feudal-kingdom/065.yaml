number: 65
stages:
  - stage: 1
    name: Tornado
    tags: [event]
    negative: true
    stays_in_play: true
    effects:
      - type: forced
        does: When the round ends, 3 friendly cards of your choice in your kingdom are destroyed, and this card
          then flips.
        when: end_of_round
        steps: [{do: destroy, target: {count: 3, friendly: true}}, {do: turn, stage: 4}]
    turns_to: [4]
    keywords: [Destroy]
    rulings: [It spares permanent cards.]
  - stage: 4
    name: Flooding
    tags: [event]
    negative: true
    stays_in_play: true
    effects:
      - type: forced
        does: Every building is blocked by this card, up to a limit of 5.
      - type: forced
        does: When the round ends, this card is destroyed, along with either 1 blocked building or 2 other friendly
          cards of your choice.
        when: end_of_round
        steps:
          - do: choose
            text: What does the flood take?
            branches:
              - label: 1 blocked building
                steps: [{do: destroy, target: {tags: [building], in_play: true, in_full: true}}]
              - label: 2 other friendly cards
                steps: [{do: destroy, target: {count: 2, friendly: true, in_play: true}}]
          - {do: destroy}
    keywords: [Block, Destroy]
    rulings:
      - The 2 other cards may not be permanent.
