number: 25
printed_titles: [Keeper of Secrets]
stages:
  - stage: 1
    name: Hilltop
    tags: [land]
    produces: [{coin: 1}]
    upgrades: [{to: 2, cost: {stone: 3}}]
  - stage: 2
    name: Hill Monument
    tags: [land]
    produces: [{coin: 1}]
    fame: 4
    upgrades: [{to: 3, cost: {stone: 6}}]
  - stage: 3
    name: Hill Megalith
    tags: [land]
    produces: [{coin: 1}]
    fame: 10
    upgrades: [{to: 4}]
    effects:
      - type: time
        does: 'Pay 4 goods: discover 26 (keeper of secrets).'
        steps: [{do: discover, cards: [26]}]
    leads_to: [26]
  - stage: 4
    name: Ceremony
    tags: [event]
    fame: 10
    effects:
      - type: activated
        does: Discard 5 friendly cards in play; 1 of those gets sticker 10. Afterwards rotate this card.
        steps:
          - {do: sticker, stickers: [[10]], target: {friendly: true, in_play: true, cost: true}}
          - {do: turn, stage: 3}
    turns_to: [3]
    stickers: [10]
