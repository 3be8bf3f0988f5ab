number: 15
printed_titles: [Treasury]
stages:
  - stage: 1
    name: Powerful Prince
    tags: [person]
    fame: -5
    upgrades: [{to: 4, cost: {coin: 18}}]
    effects:
      - type: passive
        does: 'Pay 3 coins: 1 coin of this stage''s upgrade cost is crossed out.'
        steps: [{do: cross_out, crosses: cost}]
      - type: forced
        does: 'On being played: take 2 resources of your choice (lost as usual once another card enters
          play).'
  - stage: 4
    name: Prince ___
    tags: [person]
    fame: -12
    effects:
      - type: forced
        does: 'On being played: take 3 resources of your choice (lost as usual once another card enters
          play).'
      - type: time
        does: Discover 28 (treasury).
        steps: [{do: discover, cards: [28]}]
    leads_to: [28]
