number: 17
skull: true
stages:
  - stage: 1
    name: Siege Tower
    tags: [enemy]
    negative: true
    fame: -5
    stays_in_play: true
    upgrades: [{to: 4, cost: {sword: 12}}]
    effects:
      - type: forced
        does: On being played, it blocks every friendly card that stays in play.
      - type: passive
        does: 'Pay either 2 swords or 2 stone: 1 sword of this card''s upgrade cost is crossed out.'
        steps: [{do: cross_out, crosses: cost}]
    keywords: [Block]
  - stage: 4
    name: Siege Tower
    tags: [enemy]
    negative: true
    fame: -3
    stays_in_play: true
    effects:
      - type: forced
        does: On being played, it blocks every friendly card that stays in play.
      - type: passive
        does: 'Pay 3 swords: mark any 1 box.'
        steps: [{do: mark, count: 1}]
      - type: activated
        does: 'Pay 3 stone: mark 1 green box (the 3rd and 8th). With every box marked, by either effect,
          destroy this card.'
        steps: [{do: mark, count: 1, boxes: [3, 8]}]
    tracks:
      - boxes: 10
        cost:
          - 3 swords
          - 3 swords
          - 3 swords or 3 stone
          - 3 swords
          - 3 swords
          - 3 swords
          - 3 swords
          - 3 swords or 3 stone
          - 3 swords
          - 3 swords
        complete: [{do: destroy}]
    keywords: [Block, Destroy]
