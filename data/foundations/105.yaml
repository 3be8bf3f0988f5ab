number: 105
choose_side: true
stages:
  - stage: 1
    name: Chivalry
    tags: [event]
    fame: 50
    effects:
      - type: activated
        does: 4 resources of your choice, for discarding 1 knight and 1 lady; 6 rather than 4 when their
          scarves match.
  - stage: 4
    name: Brotherhood
    permanent: true
    fame: 30
    effects:
      - type: passive
        does: 3 resources of your choice, for discarding 2 knights.
