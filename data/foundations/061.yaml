number: 61
stages:
  - stage: 1
    name: Aerostats
    tags: [invention]
    produces: [{goods: 2}]
    upgrades: [{to: 4, cost: {coin: 6, goods: 3}}]
    effects:
      - type: activated
        does: 'Make 1 mark: 1 friendly card in play gets sticker 6.'
        bonus: true
        steps:
          - {do: mark, count: 1}
          - {do: sticker, stickers: [[6]], target: {friendly: true, cost: true, in_play: true}}
    stickers: [6]
    tracks: [{boxes: 4}]
  - stage: 4
    name: Air Balloons
    tags: [invention]
    produces: [{goods: 2}]
    fame: 6
    effects:
      - type: optional
        does: On being played, you may view the deck's top 5 cards, discard as many as you like and return the
          others in an order of your choice.
