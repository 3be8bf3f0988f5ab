number: 4
printed_titles: [Robbin' Leader]
stages:
  - stage: 1
    name: Robber Forest
    tags: [land, enemy]
    negative: true
    upgrades: [{to: 2, cost: {sword: 4}}]
    effects:
      - type: forced
        does: 'On being played: Robbin'' Leader comes into play from the discard pile.'
  - stage: 2
    name: Unsafe Forest
    tags: [land, enemy]
    negative: true
    effects:
      - type: optional
        does: 'On defeating an enemy, pay 4 coins and 2 swords (held before the defeat): this card flips.'
        steps: [{do: turn, stage: 3}]
    turns_to: [3]
    keywords: [Defeat]
  - stage: 3
    name: Calm Forest
    tags: [land]
    produces: [{wood: 1}]
    upgrades: [{to: 4, cost: {coin: 8}}]
  - stage: 4
    name: Peaceful Forest
    tags: [land]
    produces: [{wood: 1}]
    fame: 10
    stays_in_play: true
