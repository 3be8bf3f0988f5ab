number: 94
choose_side: true
printed_titles: [Blueprint]
stages:
  - stage: 1
    name: Shipwright
    tags: [person]
    produces: [{wood: 1}]
    effects:
      - type: activated
        does: Discover either 95 or 96 (a Blueprint).
        steps: [{do: discover, cards: [95, 96], count: 1}]
    leads_to: [95, 96]
  - stage: 4
    name: Sailor
    tags: [person, seafaring]
    effects:
      - type: optional
        does: As the turn ends, keep 1 ship in play.
      - type: activated
        does: Take 1 ship out of the discard pile and play it.
