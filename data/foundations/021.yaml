number: 21
skull: true
stages:
  - stage: 1
    name: Infiltrator
    tags: [enemy]
    negative: true
    fame: -3
    effects:
      - type: activated
        does: 'Pay 3 swords: it is defeated and flips.'
        steps: [{do: turn, stage: 4}]
      - type: forced
        does: 'End of turn, with another enemy in play: this card is undiscovered and 1 friendly card of the
          discard pile is destroyed.'
        steps: [{do: destroy, target: {friendly: true, in_play: true}}, {do: undiscover}]
    turns_to: [4]
    defeat: [{do: turn, stage: 4}]
    keywords: [Defeat, Destroy, Undiscover]
  - stage: 4
    name: Wounded Infiltrator
    tags: [enemy]
    negative: true
    effects:
      - type: activated
        does: 'Pay either 2 swords or 2 metal: it is defeated and undiscovered.'
        steps: [{do: undiscover}]
      - type: forced
        does: 'End of turn, with another enemy in play: this card flips.'
        steps: [{do: turn, stage: 1}]
    turns_to: [1]
    defeat: [{do: undiscover}]
    keywords: [Defeat, Undiscover]
