number: 42
parchment: true
printed_titles: [Pirate Bay]
stages:
  - stage: 1
    name: STOP!
    effects:
      - type: text
        does: 'If you pick the storm and the island: 43-46 are destroyed from the box.'
        when: revealed
        steps:
          - do: choose
            text: Which way do you sail?
            branches:
              - label: through the storm, to the island
                steps: [{do: destroy_from_box, cards: [43, 44, 45, 46]}]
              - label: the detour by Pirate Bay
                steps: [{do: destroy_from_box, cards: [47, 48, 49, 50]}]
      - type: text
        does: 'If you pick the Pirate Bay detour instead: 47-50 are destroyed from the box.'
      - type: text
        does: The round then has its usual 2 discoveries.
        when: revealed
        steps: [{do: discover, count: 2, in_order: true}]
    mentions: [43, 44, 45, 46, 47, 48, 49, 50]
    keywords: [Discover, Destroy]
