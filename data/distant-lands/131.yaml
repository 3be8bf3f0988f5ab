number: 131
stages:
  - stage: 1
    name: Nin'Gari Arsonist
    tags: [enemy, nin'gari]
    negative: true
    stays_in_play: true
    effects:
      - type: activated
        does: 'Pay 3 goods: flip this card.'
        steps: [{do: turn, stage: 4}]
      - type: activated
        does: 'Pay 2 swords: it is defeated and undiscovered.'
        steps: [{do: undiscover}]
      - type: forced
        does: As the round ends, 1 building of your choice in your deck is destroyed.
        when: end_of_round
        steps: [{do: destroy, target: {tags: [building]}}]
    turns_to: [4]
    defeat: [{do: undiscover}]
    keywords: [Undiscover, Destroy, Defeat]
  - stage: 4
    name: Nin'Gari Arsonist
    tags: [person, nin'gari]
    produces: [{sword: 1}]
    fame: 3
    effects:
      - type: forced
        does: With at least 2 enemy Nin'Gari in play, flip this card.
        steps: [{do: turn, stage: 1}]
    turns_to: [1]
