number: 104
stages:
  - stage: 1
    name: Priest
    tags: [person]
    upgrades: [{to: 4, cost: {coin: 6, goods: 2}}]
    effects:
      - type: activated
        does: 'Pay 2 coins: one card in play is upgraded at its usual cost, and the turn goes on.'
        steps: [{do: upgrade, at_cost: true, target: {cost: true, in_play: true}}]
  - stage: 4
    name: Cardinal
    tags: [person]
    fame: 5
    effects:
      - type: activated
        does: One card in play is upgraded at its usual cost, and the turn goes on.
        steps: [{do: upgrade, at_cost: true, target: {cost: true, in_play: true}}]
