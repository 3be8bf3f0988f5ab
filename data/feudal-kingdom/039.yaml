number: 39
choose_side: true
stages:
  - stage: 1
    name: Expanding Borders
    tags: [goal]
    permanent: true
    fame_rule: {count: cards, each: -2, short_of: 70}
  - stage: 4
    name: Maximizer
    tags: [goal]
    permanent: true
    fame_rule: {count: fameless, each: -1}
