number: 151
stages:
  - stage: 1
    name: Hydraulics
    tags: [invention]
    upgrades: [{to: 2, cost: {metal: 2, science: 2}}]
    effects:
      - type: destroy
        does: One building or land in play that has no stickers has 1 production boosted.
        steps:
          - do: boost
            target: {tags: [building, land], produces: any, most_stickers: 0, cost: true, in_play: true}
          - {do: destroy}
  - stage: 2
    name: Hydraulics
    tags: [invention]
    upgrades: [{to: 3, cost: {metal: 2, science: 2}}]
    effects:
      - type: destroy
        does: One building or land in play that has no stickers has 2 production boosted.
        steps:
          - do: boost
            count: 2
            target: {tags: [building, land], produces: any, most_stickers: 0, cost: true, in_play: true}
          - {do: destroy}
  - stage: 3
    name: Hydraulics
    tags: [invention]
    upgrades: [{to: 4, cost: {metal: 2, science: 2}}]
    effects:
      - type: destroy
        does: One building or land in play that has no stickers has 3 production boosted.
        steps:
          - do: boost
            count: 3
            target: {tags: [building, land], produces: any, most_stickers: 0, cost: true, in_play: true}
          - {do: destroy}
  - stage: 4
    name: Hydraulics
    tags: [invention]
    effects:
      - type: destroy
        does: One building or land in play that has no stickers has 4 production boosted.
        steps:
          - do: boost
            count: 4
            target: {tags: [building, land], produces: any, most_stickers: 0, cost: true, in_play: true}
          - {do: destroy}
