number: 74
stages:
  - stage: 1
    name: Nin'Gari Weaver
    tags: [person, nin'gari]
    produces: [{coin: 1}]
    upgrades: [{to: 2, cost: {coin: 1}}]
    effects:
      - type: optional
        does: 'On being upgraded: sticker 8 goes on a furniture or a building that is in play.'
        when: upgraded
        steps:
          - {do: sticker, stickers: [[8]], target: {tags: [building, furniture], optional: true, in_play: true}}
    stickers: [8]
  - stage: 2
    name: Hammocks
    tags: [furniture, crafting, item]
    fame: 1
    upgrades: [{to: 3, cost: {furniture: 1}}]
    effects:
      - type: optional
        does: 'On being upgraded: 1 building in play gets sticker 8.'
        when: upgraded
        steps: [{do: sticker, stickers: [[8]], target: {tags: [building], optional: true, in_play: true}}]
    stickers: [8]
  - stage: 3
    name: Pillows
    tags: [furniture, crafting, item]
    fame: 2
    upgrades: [{to: 4, cost: {furniture: 1}}]
    effects:
      - type: optional
        does: 'On being upgraded: sticker 8 goes on a furniture or a building that is in play.'
        when: upgraded
        steps:
          - {do: sticker, stickers: [[8]], target: {tags: [building, furniture], optional: true, in_play: true}}
    stickers: [8]
  - stage: 4
    name: Tapestry
    tags: [furniture, crafting, item]
    produces: [{coin: 1, goods: 1}]
    fame: 6
