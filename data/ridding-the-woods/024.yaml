number: 24
stages:
  - stage: 1
    name: Druid Camp
    tags: [land, enemy]
    negative: true
    upgrades: [{to: 2, cost: {goods: 2, coin: 2, sword: 2}}]
    effects:
      - type: forced
        does: 'On being played: every card that stays in play is discarded.'
  - stage: 2
    name: Druid Sanctuary
    tags: [land, enemy]
    negative: true
    upgrades: [{to: 3, cost: {sword: 4}}]
    effects:
      - type: forced
        does: 'On being played: every card that stays in play is discarded.'
      - type: forced
        does: 'On being upgraded: 2 friendly cards in play each get sticker 6.'
        when: upgraded
        steps: [{do: sticker, stickers: [[6]], target: {friendly: true, count: 2, in_play: true}}]
    stickers: [6]
  - stage: 3
    name: Secluded Forest
    tags: [land]
    produces: [{wood: 1}]
    upgrades: [{to: 4, cost: {coin: 6}}]
    effects:
      - type: forced
        does: 'On being played: 1 card that stays in play is discarded.'
  - stage: 4
    name: Singing Forest
    tags: [land]
    produces: [{wood: 1, goods: 2}]
    fame: 5
