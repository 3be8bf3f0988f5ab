number: 29
stages:
  - stage: 1
    name: Opportunist
    tags: [person]
    produces: [{coin: 1}]
    upgrades: [{to: 4}, {to: 2}]
  - stage: 2
    name: Recruit
    tags: [person]
    produces: [{sword: 1}]
    upgrades: [{to: 3}, {to: 1}]
  - stage: 3
    name: Pretend Noble
    tags: [person]
    fame: 4
    upgrades: [{to: 2}, {to: 4}]
    effects:
      - type: activated
        does: 'Reset this card: one of its stages that has no sticker yet gets a resource sticker of your choice
          as production.'
        steps:
          - {do: call, function: sticker_a_bare_stage, stickers: [[1, 2, 3, 4, 5, 6]]}
          - {do: reset}
    resets: true
  - stage: 4
    name: Labourer
    tags: [person]
    produces: [{stone: 1}]
    upgrades: [{to: 1}, {to: 3}]
