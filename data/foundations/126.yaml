number: 126
stages:
  - stage: 1
    name: Valiant Prince
    tags: [person, knight]
    produces: [{sword: 1}]
    upgrades: [{to: 4, cost: {metal: 2, lady: 1}}]
    effects:
      - type: optional
        does: 'At the end of the turn, discard this card: for each mark on this stage, 1 other card stays in
          play.'
      - type: text
        does: Upgrading to stage 4 puts 1 mark on stage 4.
        when: upgraded
        steps: [{do: mark, count: 1, if_possible: true}]
    tracks: [{boxes: 6}]
  - stage: 4
    name: Valiant Prince
    tags: [person, knight]
    produces: [{sword: 1}]
    upgrades: [{to: 1, cost: {metal: 2, lady: 1}}]
    effects:
      - type: activated
        does: Each mark on this stage gives 1 coin, 1 wood or 1 stone.
      - type: text
        does: Upgrading to stage 1 puts 1 mark on stage 1.
        when: upgraded
        steps: [{do: mark, count: 1, if_possible: true}]
    tracks: [{boxes: 6}]
