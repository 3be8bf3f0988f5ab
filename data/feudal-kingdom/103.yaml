number: 103
printed_titles: [Bandit]
stages:
  - stage: 1
    name: Missionary
    tags: [person]
    upgrades: [{to: 4, cost: {coin: 3}}]
    effects:
      - type: activated
        does: 'Pay 3 coins: one Bandit is converted (flip that card).'
        steps: [{do: flip, target: {titles: [Bandit], also_titled: [Skilled Bandit], cost: true, in_play: true}}]
  - stage: 4
    name: Beekeeper
    tags: [person]
    produces: [{coin: 1}]
    fame: 2
    upgrades: [{to: 1}]
    effects:
      - type: activated
        does: Mark 1 box. Once all are marked, this stage's production gets sticker 1.
        steps: [{do: mark, count: 1}]
    stickers: [1]
    tracks: [{boxes: 4, complete: [{do: sticker, stickers: [[1]]}]}]
    rulings:
      - The sticker comes only once, with the fourth mark.
