number: 23
skull: true
stages:
  - stage: 1
    name: Enemy Commander
    tags: [enemy]
    negative: true
    fame: -6
    effects:
      - type: forced
        does: On being played, it brings every enemy of the discard pile into play.
      - type: activated
        does: 'Pay 3 swords: this card is discarded.'
      - type: activated
        does: 'Pay 5 swords: it is defeated and undiscovered.'
        steps: [{do: undiscover}]
      - type: forced
        does: 'End of turn: per 3 enemies in play, 1 production is crossed out on a card that is in play or in
          the discard pile.'
        steps: [{do: cross_out, crosses: production, most: 20, target: {produces: any, in_play: true}}]
    defeat: [{do: undiscover}]
    keywords: [Defeat, Undiscover]
