number: 5
stages:
  - stage: 1
    name: Library
    permanent: true
    effects:
      - type: passive
        does: Mark 1 box of your choice by paying the wood that it shows. With every box marked, flip this
          card.
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    tracks:
      - boxes: 10
        cost: [2 wood, 3 wood, 3 wood, 4 wood, 4 wood, 5 wood, 5 wood, 6 wood, 6 wood, 7 wood]
        complete: [{do: turn, stage: 4}]
  - stage: 4
    name: Library
    tags: [building]
    permanent: true
    fame: 20
    fame_rule: {count: marks, each: 2, most: 80}
    effects:
      - type: optional
        does: Tally 1 mark for each card that you purge, up to 40 cards. Each adds 2 fame.
        steps: [{do: tally}]
    tally: true
    tallies: {cards: {among: all}, when: [purged]}
    keywords: [Purge]
