number: 61
stages:
  - stage: 1
    name: Shore
    tags: [land]
    upgrades: [{to: 2, cost: {wood: 2, coin: 1}}]
  - stage: 2
    name: Pier
    tags: [land]
    upgrades: [{to: 3, cost: {wood: 3}}]
    effects:
      - type: time
        does: Pick 1 seafaring card among those stored away in your box and discover it.
        steps: [{do: fetch, target: {among: stowed, cost: true}}]
    keywords: [Discover]
  - stage: 3
    name: Fishing Pier
    tags: [land]
    produces: [{coin: 1}]
    fame: 4
    upgrades: [{to: 4, cost: {coin: 6}}]
  - stage: 4
    name: Delicious Fish
    tags: [land]
    produces: [{coin: 2, goods: 1}]
    fame: 5
