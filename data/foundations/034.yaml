number: 34
choose_side: true
skull: true
stages:
  - stage: 1
    name: Bad Omen
    tags: [goal, omen]
    permanent: true
    fame_rule: {count: negative, each: -3}
    effects:
      - type: text
        does: Each negative card gives this card -3 fame.
  - stage: 4
    name: Flooding
    tags: [event]
    negative: true
    stays_in_play: true
    effects:
      - type: forced
        does: It blocks every building, holding at most 5.
      - type: forced
        does: 'End of round: destroy this card, and with it either 1 blocked building or 2 other friendly
          cards of your choice.'
        when: end_of_round
        steps:
          - do: choose
            text: What does the flood take?
            branches:
              - label: 1 blocked building
                steps:
                  - do: destroy
                    only_if: {cards: {tags: [building]}}
                    target: {tags: [building], in_play: true, in_full: true}
              - label: 2 other friendly cards
                steps: [{do: destroy, target: {count: 2, friendly: true, in_play: true}}]
          - {do: destroy}
    keywords: [Block, Destroy]
