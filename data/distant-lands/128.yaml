number: 128
stages:
  - stage: 1
    name: Nin'Gari Poisoner
    tags: [enemy, nin'gari]
    negative: true
    effects:
      - type: activated
        does: 'Pay 4 goods: flip this card.'
        steps: [{do: turn, stage: 4}]
      - type: activated
        does: 'Pay 1 sword: this card is discarded.'
      - type: activated
        does: 'Pay 3 swords: it is defeated and destroyed.'
        steps: [{do: destroy}]
      - type: forced
        does: 'On a person being played: 1 person is destroyed; if one was, this card is undiscovered.'
        steps: [{do: destroy, target: {tags: [person], in_play: true}, then: [{do: undiscover}]}]
    turns_to: [4]
    defeat: [{do: destroy}]
    keywords: [Destroy, Undiscover, Defeat]
  - stage: 4
    name: Nin'Gari Poisoner
    tags: [person, nin'gari]
    fame: 3
    effects:
      - type: forced
        does: With at least 2 enemy Nin'Gari in play, flip this card.
        steps: [{do: turn, stage: 1}]
      - type: destroy
        does: 1 enemy is defeated.
        steps: [{do: defeat, target: {tags: [enemy], called: enemy that prints a defeat, among: all, cost: true, in_play: true}}, {do: destroy}]
    turns_to: [1]
    rulings:
      - 'The enemy''s own card says what its defeat does: it may be destroyed, turned or just marked.'
      - An enemy whose card defines no defeat cannot be defeated.
