number: 76
stages:
  - stage: 1
    name: Crossing the River
    tags: [event]
    upgrades: [{to: 2, cost: {wood: 4}}, {to: 4, cost: {coin: 5}}]
  - stage: 2
    name: Sweet Water
    tags: [state]
    fame: 5
    effects:
      - type: activated
        does: 1 land in play gets sticker 1.
        steps: [{do: sticker, stickers: [[1]], target: {tags: [land], cost: true, in_play: true}}]
    stickers: [1]
  - stage: 3
    name: Canoe
    tags: [item]
    fame: 4
    effects:
      - type: activated
        does: Pay the usual cost to upgrade 1 permanent card, without the turn ending.
        steps: [{do: upgrade, at_cost: true, target: {among: permanent, cost: true}}]
  - stage: 4
    name: Nin'Gari Pathfinder
    tags: [person, nin'gari]
    produces: [{goods: 1}]
    fame: 2
    upgrades: [{to: 3}]
    effects:
      - type: activated
        does: Discover one of 139, 140, 141 or 142 (an expedition); afterwards rotate this card.
        steps: [{do: discover, cards: [139, 140, 141, 142], count: 1}, {do: turn, stage: 3}]
    turns_to: [3]
    leads_to: [139, 140, 141, 142]
    rulings: ['Using the effect rotates the card, so it yields just 1 expedition, once.']
