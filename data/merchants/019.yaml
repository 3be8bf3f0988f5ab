number: 19
stages:
  - stage: 1
    name: Brigands
    tags: [enemy]
    negative: true
    effects:
      - type: passive
        does: Playing cards, upgrading and every time effect but this card's are barred.
      - type: activated
        does: This card flips if you destroy 2 cards in play, both friendly and producing.
        steps:
          - {do: destroy, target: {friendly: true, produces: any, count: 2, in_play: true, cost: true}}
          - {do: turn, stage: 4}
      - type: time
        does: 'Pay 8 swords: this card is defeated and flips.'
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
    defeat: [{do: turn, stage: 4}]
    keywords: [Defeat, Destroy]
  - stage: 4
    name: Brigand Boss
    tags: [enemy]
    negative: true
    effects:
      - type: passive
        does: Playing cards, upgrading and time effects are barred.
      - type: activated
        does: 'Destroy 1 card in play that has at least 3 production: this card is defeated and destroyed.'
        steps: [{do: destroy, target: {least_production: 3, in_play: true, cost: true}}, {do: destroy}]
      - type: activated
        does: 'Pay 10 swords: this card is defeated and destroyed.'
        steps: [{do: destroy}]
    defeat: [{do: destroy}]
    keywords: [Defeat, Destroy]
