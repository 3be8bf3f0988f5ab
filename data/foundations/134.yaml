number: 134
choose_side: true
stages:
  - stage: 1
    name: Viscount Eemon
    tags: [person]
    produces: [{stone: 2, sword: 2}]
  - stage: 4
    name: Frostpeak Fortress
    tags: [building]
    fame: 5
    effects:
      - type: text
        does: When this card is purged, each card purged along with it counts at least 5 fame.
    in_purge: {least_fame: 5}
    keywords: [Purge]
