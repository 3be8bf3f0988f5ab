number: 94
skull: true
stages:
  - stage: 1
    name: Duel
    tags: [event]
    negative: true
    effects:
      - type: forced
        does: 'On being played: the deck''s top card is discarded.'
      - type: forced
        does: 'On being played with at least 2 sword-producing persons in play: 2 of those are discarded, and
          1 of them gets sticker 8.'
        only_if: {cards: {tags: [person], produces: sword, count: 2}}
        steps: [{do: sticker, stickers: [[8]], target: {tags: [person], produces: sword, in_play: true}}]
    stickers: [8]
