number: 37
parchment: true
printed_titles: [Burning Ship, Bad Conscience]
stages:
  - stage: 1
    name: STOP!
    effects:
      - type: text
        does: 'If you help the burning ship: discover 108 (Burning Ship) in place of this round''s normal 2 cards.'
        when: revealed
        steps:
          - do: choose
            text: Do you help the burning ship?
            branches:
              - {label: help it, steps: [{do: discover, cards: [108]}]}
              - {label: sail on, steps: [{do: discover, cards: [107, 38, 39]}]}
      - type: text
        does: 'If you do not: discover 107 (Bad Conscience), then make the normal discovery of 38 and 39.'
    leads_to: [38, 39, 107, 108]
