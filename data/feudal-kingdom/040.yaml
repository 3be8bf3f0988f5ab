number: 40
choose_side: true
stages:
  - stage: 1
    name: Loyalty
    tags: [goal]
    permanent: true
    fame_rule: {count: tag, of: enemy, each: 35, at_most: 0}
  - stage: 4
    name: Trader
    tags: [goal]
    permanent: true
    fame_rule: {count: production, of: goods, each: 25, at_least: 8}
