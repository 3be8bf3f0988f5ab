number: 40
skull: true
stages:
  - stage: 1
    name: Bear Cub
    tags: [animal]
    fame_rule: {count: itself, each: -5, only_purged: true}
    effects:
      - type: text
        does: Purged, it scores -5 fame.
      - type: forced
        does: On being played, it makes you discard 2 other friendly cards from play.
      - type: activated
        does: Take 3 coins and 3 goods; this card then flips.
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
    keywords: [Purge]
  - stage: 4
    name: Mama Bear
    tags: [enemy]
    negative: true
    fame: -6
    effects:
      - type: forced
        does: On being played, 1 card in play has 1 production crossed out.
        steps: [{do: cross_out, crosses: production, target: {produces: any, in_play: true}}]
      - type: activated
        does: 'Pay 5 swords: it is defeated and destroyed, and you take 5 coins and 5 goods.'
        steps: [{do: destroy}]
    defeat: [{do: destroy}]
    keywords: [Defeat, Destroy]
