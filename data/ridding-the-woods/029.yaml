number: 29
stages:
  - stage: 1
    name: Outpost Construction
    tags: [land]
    upgrades: [{to: 2, cost: {wood: 4}}]
  - stage: 2
    name: Pallisades
    tags: [land]
    upgrades: [{to: 3, cost: {wood: 5}}]
    effects:
      - type: optional
        does: 'When a turn ends, discard this card: 2 lands stay in play.'
  - stage: 3
    name: Forest Outpost
    tags: [land]
    fame: 3
    upgrades: [{to: 4, cost: {stone: 4, wood: 4}}]
    effects:
      - type: optional
        does: 'When a turn ends, discard this card: 3 lands stay in play.'
  - stage: 4
    name: Walled Outpost
    tags: [land, building, wall]
    produces: [{sword: 1}]
    fame: 5
    fame_rule: {count: purged_with, each: 2, only_purged: true}
    effects:
      - type: optional
        does: 'When a turn ends, discard this card: every land stays in play.'
    keywords: [Purge]
