number: 153
stages:
  - stage: 1
    name: Henchmen
    tags: [person]
    produces: [{sword: 1}]
    effects:
      - type: forced
        does: 'Should an enemy have an effect costing at most 3 swords: this card is discarded, you get 3 swords,
          and you must then use that effect.'
