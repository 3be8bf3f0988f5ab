number: 53
parchment: true
stages:
  - stage: 1
    name: STOP!
    effects:
      - type: text
        does: 'With at least 1 ship in your deck: make the normal discovery of 2 cards, 54 and 55.'
        when: revealed
        steps:
          - do: count
            target: {tags: [ship]}
            branches:
              - {label: you have a ship, least: 1, steps: [{do: discover, cards: [54, 55]}]}
              - label: you are lost at sea
                steps:
                  - {do: destroy, target: {tags: [seafaring], every: true}}
                  - {do: destroy_from_box, cards: [54]}
                  - {do: discover, cards: [55]}
      - type: text
        does: 'With no ship in your deck: every seafaring card is destroyed, 54 (next in the box) is destroyed,
          and this round''s only discovery is 55.'
    leads_to: [54, 55]
    keywords: [Destroy]
