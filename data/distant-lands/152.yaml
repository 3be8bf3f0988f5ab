number: 152
stages:
  - stage: 1
    name: Henchmen
    tags: [person]
    produces: [{sword: 2}]
    effects:
      - type: destroy
        does: You get 5 swords.
        steps: [{do: destroy}]
