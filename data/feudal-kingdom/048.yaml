number: 48
stages:
  - stage: 1
    name: Envoy
    tags: [person]
    upgrades: [{to: 2, cost: {coin: 3}}]
    effects:
      - type: time
        does: 'Pay 3 coins: discover 119.'
        steps: [{do: discover, cards: [119]}]
    leads_to: [119]
  - stage: 2
    name: Emissary
    tags: [person]
    fame: 1
    upgrades: [{to: 3, cost: {coin: 6}}]
    effects:
      - type: time
        does: 'Pay 3 coins: discover 120.'
        steps: [{do: discover, cards: [120]}]
    leads_to: [120]
  - stage: 3
    name: Diplomat
    tags: [person]
    fame: 2
    upgrades: [{to: 4, cost: {coin: 6}}]
    effects:
      - type: time
        does: 'Pay 3 coins: discover 121.'
        steps: [{do: discover, cards: [121]}]
    leads_to: [121]
  - stage: 4
    name: Ambassador
    tags: [person]
    fame: 5
    effects:
      - type: time
        does: 'Pay 3 coins: discover 122.'
        steps: [{do: discover, cards: [122]}]
    leads_to: [122]
