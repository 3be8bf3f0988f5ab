number: 20
stages:
  - stage: 1
    name: Ancient
    tags: [person, mage]
    effects:
      - type: optional
        does: 'At the end of a turn: discard it and make 1 mark, and the turn goes on.'
        steps: [{do: mark, count: 1}]
    tracks: [{boxes: 12}]
    rulings:
      - It works whatever ends the turn, an upgrade or a time effect too.
