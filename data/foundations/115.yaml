number: 115
printed_titles: [Glassblower]
stages:
  - stage: 1
    name: Plain Windows
    tags: [invention]
    upgrades: [{to: 2, cost: {goods: 8}, also: or 1 Glassblower instead}]
  - stage: 2
    name: Colored Glass
    tags: [invention]
    fame_rule: {count: tag, of: building}
    upgrades: [{to: 3, cost: {goods: 8}, also: or 1 Glassblower instead}]
  - stage: 3
    name: Stained Glass
    tags: [invention]
    fame_rule: {count: tag, of: building, each: 2}
    upgrades: [{to: 4, cost: {goods: 10}, also: or 1 Glassblower instead}]
  - stage: 4
    name: Window Art
    tags: [invention]
    fame_rule: {count: tag, of: building, each: 3}
