number: 93
stages:
  - stage: 1
    name: Endurance
    tags: [event]
    effects:
      - type: activated
        does: 1 negative card is discarded; it cannot be one that stays in play.
