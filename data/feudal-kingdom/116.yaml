number: 116
choose_side: true
stages:
  - stage: 1
    name: Aric Blackwood
    tags: [person]
    produces: [{coin: 2}]
    stays_in_play: true
    effects:
      - type: forced
        does: On entering play, 1 card of your choice must be discarded from play.
  - stage: 4
    name: Eadric Shadowstrike
    tags: [person]
    stays_in_play: true
    effects:
      - type: activated
        does: Get 3 swords by discarding 2 persons.
