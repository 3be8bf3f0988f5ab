number: 0
parchment: true
printed_titles: [Science, Church, Romance, Artisans, Nobles, Mechanics]
stages:
  - stage: 1
    name: WELCOME
    effects:
      - type: text
        does: Foundations holds 3 expansions for kingdoms that have finished the base game. Up to 3 kingdoms
          can share the box.
  - stage: 4
    name: WELCOME
    effects:
      - type: text
        does: Each expansion brings 2 foundations of your choice. All of them have their rules on a cover
          card.
      - type: text
        does: 'Expansion covers: 2 The Black Plague, 16 Invasion, 30 Nature''s Revenge.'
      - type: text
        does: 'Foundation covers: 45 Science, 64 Church, 88 Romance, 106 Artisans, 123 Nobles, 140 Mechanics.'
    shows: [2, 16, 30, 45, 64, 88, 106, 123, 140]
    mentions: [2, 16, 30, 45, 64, 88, 106, 123, 140]
