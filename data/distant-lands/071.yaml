number: 71
parchment: true
printed_titles: [Nin'Gari]
stages:
  - stage: 1
    name: STOP!
    effects:
      - type: text
        does: 'If you pick exploring further: 72-75 are destroyed from the box; then make the normal discovery
          of 2 cards, 76 and 77, and play on.'
        when: revealed
        steps:
          - do: choose
            text: Which way do you go?
            branches:
              - label: explore further
                steps: [{do: destroy_from_box, cards: [72, 73, 74, 75]}, {do: discover, cards: [76, 77]}]
              - label: learn from the Nin'Gari
                steps: [{do: destroy_from_box, cards: [76, 77, 78, 79]}, {do: discover, cards: [72, 73]}]
      - type: text
        does: 'If you pick learning from the Nin''Gari instead: 76-79 are destroyed from the box; then make the
          normal discovery of 2 cards, 72 and 73, and play on.'
    leads_to: [72, 73, 76, 77]
    mentions: [74, 75, 78, 79]
    keywords: [Destroy]
