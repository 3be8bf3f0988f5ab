number: 125
stages:
  - stage: 1
    name: Nin'Gari Warrior
    tags: [enemy, nin'gari]
    negative: true
    stays_in_play: true
    effects:
      - type: activated
        does: 'Pay 4 goods: flip this card.'
        steps: [{do: turn, stage: 4}]
      - type: activated
        does: 'Pay 3 swords: it is defeated and undiscovered.'
        steps: [{do: undiscover}]
      - type: forced
        does: 'On being played: 1 friendly card is blocked by it.'
      - type: forced
        does: When the round ends, the card it blocks is destroyed.
        when: end_of_round
        steps:
          - {do: destroy, target: {optional: true, friendly: true, in_play: true}, text: the card that it blocks}
    turns_to: [4]
    defeat: [{do: undiscover}]
    keywords: [Undiscover, Block, Destroy, Defeat]
  - stage: 4
    name: Nin'Gari Warrior
    tags: [person, nin'gari]
    produces: [{sword: 1}]
    fame: 3
    effects:
      - type: forced
        does: With at least 2 enemy Nin'Gari in play, flip this card.
        steps: [{do: turn, stage: 1}]
    turns_to: [1]
