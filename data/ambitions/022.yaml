number: 22
choose_side: true
stages:
  - stage: 1
    name: Pull a Few Strings
    tags: [event]
    effects:
      - type: activated
        does: By discarding 1 person, gain 2 coins plus 2 resources of your choice.
  - stage: 4
    name: Call in a Favor
    tags: [event]
    effects:
      - type: activated
        does: Gain 1 resource of your choice.
    stays_in_play: true
