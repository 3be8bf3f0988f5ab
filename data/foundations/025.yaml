number: 25
skull: true
stages:
  - stage: 1
    name: Enemy Spearman
    tags: [enemy]
    negative: true
    fame: -3
    effects:
      - type: forced
        does: On being played, it makes you discard 1 friendly card that produces swords.
      - type: activated
        does: 'Pay 3 swords: it is defeated and flips.'
        steps: [{do: turn, stage: 4}]
      - type: forced
        does: 'End of turn, with 2 other enemies in play: 1 friendly card of the discard pile is destroyed.'
        steps: [{do: destroy, target: {friendly: true, in_play: true}}]
    turns_to: [4]
    defeat: [{do: turn, stage: 4}]
    keywords: [Defeat, Destroy]
  - stage: 4
    name: Wounded Spearman
    tags: [enemy]
    negative: true
    effects:
      - type: forced
        does: On being played, it makes you discard 1 friendly card that produces swords.
      - type: activated
        does: 'Pay either 1 sword or 1 metal: it is defeated and undiscovered.'
        steps: [{do: undiscover}]
      - type: forced
        does: 'End of turn: this card flips.'
        steps: [{do: turn, stage: 1}]
    turns_to: [1]
    defeat: [{do: undiscover}]
    keywords: [Defeat, Undiscover]
