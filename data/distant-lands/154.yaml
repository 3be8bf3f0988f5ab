number: 154
stages:
  - stage: 1
    name: Enchanted Compass
    tags: [item]
    effects:
      - type: optional
        does: As the turn ends, discarding this card keeps every other card in play.
