number: 112
choose_side: true
stages:
  - stage: 1
    name: Glassblower
    tags: [person]
    produces: [{goods: 3}]
    effects:
      - type: time
        does: Discover 115 (glass windows).
        steps: [{do: discover, cards: [115]}]
    leads_to: [115]
  - stage: 4
    name: Jeweler
    tags: [person]
    produces: [{goods: 1}]
    effects:
      - type: time
        does: Discover either 121 or 122 (jewelry projects).
        steps: [{do: discover, cards: [121, 122], count: 1}]
      - type: optional
        does: Metal that you would gain may be taken as goods instead.
    leads_to: [121, 122]
