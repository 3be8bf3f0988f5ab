number: 14
stages:
  - stage: 1
    name: Treasure Wagon
    tags: [wagon]
    produces: [{coin: 9}]
    fame_rule: {count: own_production, each: 5, only_purged: true}
    effects:
      - type: forced
        does: 'On being played with an enemy in play: 1 production of this card is crossed out.'
        steps: [{do: cross_out, crosses: production}]
      - type: forced
        does: Each time an enemy is played, 1 production of this card is crossed out.
        steps: [{do: cross_out, crosses: production}]
    keywords: [Purge]
