number: 94
choose_side: true
stages:
  - stage: 1
    name: Backstabber
    tags: [enemy]
    negative: true
    fame: -4
    effects:
      - type: forced
        does: On entering play, 2 persons must be discarded.
      - type: activated
        does: 'Pay 4 swords: this card is defeated and destroyed.'
        steps: [{do: destroy}]
    defeat: [{do: destroy}]
    keywords: [Defeat, Destroy]
  - stage: 4
    name: Blood Curse
    tags: [event]
    negative: true
    effects:
      - type: passive
        does: Each advance puts 2 extra cards into play.
