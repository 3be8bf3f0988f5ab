number: 8
stages:
  - stage: 1
    name: Forest
    tags: [land]
    produces: [{wood: 1}]
    upgrades: [{to: 4, cost: {stone: 2}}]
    effects:
      - type: activated
        does: Take 3 wood; this card then rotates.
        steps: [{do: turn, stage: 2}]
    turns_to: [2]
  - stage: 2
    name: Felled Forest
    tags: [land]
    upgrades: [{to: 3, cost: {stone: 1, wood: 1, coin: 2}}, {to: 1, cost: {coin: 1}}]
  - stage: 3
    name: Lumberjack
    tags: [building]
    produces: [{wood: 2}]
    fame: 2
  - stage: 4
    name: Sacred Well
    tags: [building]
    produces: [{coin: 1}]
    fame: 2
    effects:
      - type: destroy
        does: Discover either 82 or 83.
        steps: [{do: discover, cards: [82, 83], count: 1}, {do: destroy}]
    leads_to: [82, 83]
