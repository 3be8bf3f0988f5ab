number: 77
stages:
  - stage: 1
    name: Search for Gems
    tags: [expedition]
    permanent: true
    fame: -3
    upgrades: [{to: 2, cost: {person: 2, stone: 2, coin: 1}}]
  - stage: 2
    name: Steep Cliffs
    tags: [expedition]
    permanent: true
    fame: -5
    upgrades: [{to: 3, cost: {person: 2, land: 2}}]
  - stage: 3
    name: Nin'Gari Guards
    tags: [expedition]
    permanent: true
    effects:
      - type: passive
        does: It is treated as 1 enemy Nin'Gari that is in play.
      - type: passive
        does: 'Pay 5 swords: it is defeated and rotated.'
        steps: [{do: turn, stage: 4}]
      - type: destroy
        does: 2 cards each get sticker 8.
        steps: [{do: sticker, stickers: [[8]], target: {count: 2, in_play: true}}, {do: destroy}]
    turns_to: [4]
    defeat: [{do: turn, stage: 4}]
    stickers: [8]
  - stage: 4
    name: Sacred Amulet
    tags: [item]
    effects:
      - type: activated
        does: 1 person in play that has no sticker 8 gets one.
        steps:
          - do: sticker
            stickers: [[8]]
            target: {tags: [person], without_sticker: 8, cost: true, in_play: true}
    stickers: [8]
