number: 24
skull: true
stages:
  - stage: 1
    name: Enemy Troop
    tags: [enemy]
    negative: true
    fame: -5
    effects:
      - type: text
        does: This card is 5 enemies.
      - type: forced
        does: On being played, it discards the deck's top card.
      - type: activated
        does: 'Pay 2 swords: it is defeated and rotates.'
        steps: [{do: turn, stage: 2}]
    turns_to: [2]
    defeat: [{do: turn, stage: 2}]
    counts_as: {enemy: 5}
    keywords: [Defeat]
  - stage: 2
    name: Small Troop
    tags: [enemy]
    negative: true
    fame: -3
    effects:
      - type: text
        does: This card is 3 enemies.
      - type: forced
        does: On being played, it discards the deck's top card.
      - type: activated
        does: 'Pay 2 swords: it is defeated and flips.'
        steps: [{do: turn, stage: 3}]
    turns_to: [3]
    defeat: [{do: turn, stage: 3}]
    counts_as: {enemy: 3}
    keywords: [Defeat]
  - stage: 3
    name: Enemy Duo
    tags: [enemy]
    negative: true
    fame: -2
    effects:
      - type: text
        does: This card is 2 enemies.
      - type: forced
        does: On being played, it discards the deck's top card.
      - type: activated
        does: 'Pay 2 swords: it is defeated and rotates.'
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
    defeat: [{do: turn, stage: 4}]
    counts_as: {enemy: 2}
    keywords: [Defeat]
  - stage: 4
    name: Lone Enemy
    tags: [enemy]
    negative: true
    fame: -1
    effects:
      - type: forced
        does: On being played, it makes you discard 1 friendly card.
      - type: activated
        does: 'Pay 2 swords: it is defeated and undiscovered.'
        steps: [{do: undiscover}]
    defeat: [{do: undiscover}]
    keywords: [Defeat, Undiscover]
