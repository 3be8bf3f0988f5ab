number: 129
stages:
  - stage: 1
    name: Hot Springs
    tags: [land]
    upgrades: [{to: 2, cost: {coin: 2, stone: 2}}]
    effects:
      - type: optional
        does: On upgrading this card, 1 land in play gets sticker 1.
        when: upgraded
        steps: [{do: sticker, stickers: [[1]], target: {tags: [land], optional: true, in_play: true}}]
    stickers: [1]
  - stage: 2
    name: Fountain
    tags: [land]
    fame: 2
    upgrades: [{to: 3, cost: {wood: 2, stone: 2}}]
    effects:
      - type: optional
        does: On upgrading this card, 1 production among the cards in play is boosted.
        when: upgraded
        steps: [{do: boost, target: {optional: true, in_play: true}}]
  - stage: 3
    name: Canals
    tags: [land]
    fame: 5
    upgrades: [{to: 4}]
    effects:
      - type: optional
        does: On upgrading this card, 1 land in play gets sticker 7.
        when: upgraded
        steps: [{do: sticker, stickers: [[7]], target: {tags: [land], optional: true, in_play: true}}]
    stickers: [7]
  - stage: 4
    name: Sweet Water River
    tags: [land]
    fame: 9
