number: 38
choose_side: true
stages:
  - stage: 1
    name: Strength in Numbers
    tags: [goal]
    permanent: true
    fame_rule: {count: tag, of: person, each: 2}
  - stage: 4
    name: Military Dominance
    tags: [goal]
    permanent: true
    fame_rule: {count: production, of: sword, each: 2}
