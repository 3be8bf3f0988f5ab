number: 81
stages:
  - stage: 1
    name: New Forest
    tags: [land]
    upgrades: [{to: 2, cost: {coin: 4}}]
    effects:
      - type: optional
        does: On upgrading this card, 1 land in play gets sticker 2.
        when: upgraded
        steps: [{do: sticker, stickers: [[2]], target: {tags: [land], optional: true, in_play: true}}]
    stickers: [2]
  - stage: 2
    name: Young Forest
    tags: [land]
    produces: [{wood: 1}]
    upgrades: [{to: 3, cost: {coin: 3}}]
    effects:
      - type: optional
        does: On upgrading this card, 1 land in play gets sticker 2.
        when: upgraded
        steps: [{do: sticker, stickers: [[2]], target: {tags: [land], optional: true, in_play: true}}]
    stickers: [2]
  - stage: 3
    name: Growing Forest
    tags: [land]
    produces: [{wood: 2}]
    upgrades: [{to: 4, cost: {coin: 2}}]
    effects:
      - type: optional
        does: On upgrading this card, 1 land in play gets sticker 2.
        when: upgraded
        steps: [{do: sticker, stickers: [[2]], target: {tags: [land], optional: true, in_play: true}}]
    stickers: [2]
  - stage: 4
    name: Thick Forest
    tags: [land]
    produces: [{wood: 3}]
    fame: 3
