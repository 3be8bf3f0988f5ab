number: 111
stages:
  - stage: 1
    name: Manor
    tags: [building]
    produces: [{coin: 6}]
    upgrades: [{to: 2, cost: {wood: 3}}]
    effects:
      - type: forced
        does: Each time it produces, this stage loses 1 production icon (strike it out).
        steps: [{do: cross_out, crosses: production}]
  - stage: 2
    name: Large Manor
    tags: [building]
    produces: [{coin: 6}]
    upgrades: [{to: 3, cost: {stone: 3}}]
    effects:
      - type: forced
        does: Each time it produces, this stage loses 1 production icon (strike it out).
        steps: [{do: cross_out, crosses: production}]
  - stage: 3
    name: Noble Residence
    tags: [building]
    produces: [{coin: 6}]
    upgrades: [{to: 4, cost: {stone: 4}}]
    effects:
      - type: forced
        does: Each time it produces, this stage loses 1 production icon (strike it out).
        steps: [{do: cross_out, crosses: production}]
  - stage: 4
    name: Grand Residence
    tags: [building]
    produces: [{coin: 3}]
    fame: 5
    effects:
      - type: time
        does: Discover 116.
        steps: [{do: discover, cards: [116]}]
    leads_to: [116]
