number: 120
printed_titles: [Golden Pillar]
stages:
  - stage: 1
    name: Pillar Hall
    tags: [building]
    produces_per_mark: coin
    fame_rule: {count: marks, each: 25}
    effects:
      - type: time
        does: Make 1 mark by destroying 1 Golden Pillar.
        steps:
          - do: destroy
            target: {titles: [Golden Pillar], cost: true, in_play: true}
            then: [{do: mark, count: 1}]
      - type: passive
        does: Each mark adds 1 coin to this card's production.
      - type: forced
        does: 'On being purged: for each mark, 1 other non-permanent card is spared from the purge.'
    tracks: [{boxes: 5, cost: [destroy 1 Golden Pillar]}]
    in_purge: {spares_per_mark: true}
    keywords: [Destroy, Purge]
