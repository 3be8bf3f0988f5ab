number: 61
stages:
  - stage: 1
    name: Dark Prince
    tags: [enemy]
    negative: true
    fame: -7
    effects:
      - type: passive
        does: Playing cards, upgrading and using time effects are all forbidden.
      - type: activated
        does: 'Pay 5 swords: this card is defeated and flips.'
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
    defeat: [{do: turn, stage: 4}]
    keywords: [Defeat]
  - stage: 3
    name: Squire
    tags: [person]
    produces: [{sword: 1}]
    fame: 3
    effects:
      - type: destroy
        does: Take 3 swords.
        steps: [{do: destroy}]
  - stage: 4
    name: Impressed Boy
    tags: [person]
    upgrades: [{to: 3, cost: {metal: 1, sword: 1}}]
    effects:
      - type: destroy
        does: Take 2 swords.
        steps: [{do: destroy}]
