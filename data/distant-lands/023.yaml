number: 23
stages:
  - stage: 1
    name: Hardships
    tags: [training]
    permanent: true
    effects:
      - type: passive
        does: Make 1 mark by discarding 2 persons. With every box marked, flip this card.
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    tracks: [{boxes: 12, cost: [2 persons], complete: [{do: turn, stage: 4}]}]
  - stage: 4
    name: Friendship
    permanent: true
    effects:
      - type: passive
        does: Gain 1 resource of your choice by discarding 2 persons.
