number: 123
stages:
  - stage: 1
    name: Nin'Gari Scout
    tags: [enemy, nin'gari]
    negative: true
    effects:
      - type: forced
        does: Playing a card that produces swords discards this card and discovers the next Nin'Gari of 122-131.
        steps:
          - do: discover
            cards: [122, 123, 124, 125, 126, 127, 128, 129, 130, 131]
            count: 1
            in_order: true
      - type: activated
        does: 'Pay 3 goods: flip this card.'
        steps: [{do: turn, stage: 4}]
      - type: activated
        does: 'Pay 2 swords: it is defeated and destroyed.'
        steps: [{do: destroy}]
    turns_to: [4]
    defeat: [{do: destroy}]
    leads_to: [122, 123, 124, 125, 126, 127, 128, 129, 130, 131]
    keywords: [Destroy, Defeat]
  - stage: 4
    name: Nin'Gari Scout
    tags: [person, nin'gari]
    produces: [{coin: 1}, {wood: 1}]
    fame: 3
    effects:
      - type: forced
        does: With at least 2 enemy Nin'Gari in play, flip this card.
        steps: [{do: turn, stage: 1}]
    turns_to: [1]
