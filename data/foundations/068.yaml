number: 68
choose_side: true
stages:
  - stage: 1
    name: Pilgrim
    tags: [person]
    effects:
      - type: forced
        does: 'On being played: either this card or 1 land in play is discarded.'
      - type: activated
        does: 1 land in the discard pile is played.
  - stage: 4
    name: Gargoyle Statue
    tags: [item]
    fame: 3
    effects:
      - type: activated
        does: Discard as many buildings as you like; each gives 1 resource of your choice.
