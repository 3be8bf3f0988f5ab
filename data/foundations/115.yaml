number: 115
stages:
  - stage: 1
    name: Plain Windows
    tags: [invention]
    upgrades: [{to: 2, also: either 1 Glassblower or 8 goods}]
  - stage: 2
    name: Colored Glass
    tags: [invention]
    fame_rule: {count: tag, of: building}
    upgrades: [{to: 3, also: either 1 Glassblower or 8 goods}]
  - stage: 3
    name: Stained Glass
    tags: [invention]
    fame_rule: {count: tag, of: building, each: 2}
    upgrades: [{to: 4, also: either 1 Glassblower or 10 goods}]
  - stage: 4
    name: Window Art
    tags: [invention]
    fame_rule: {count: tag, of: building, each: 3}
