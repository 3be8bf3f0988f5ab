number: 7
choose_side: true
stages:
  - stage: 1
    name: Flexibility
    permanent: true
    effects:
      - type: time
        does: Mark 1 box of your choice by paying as many resources as it shows. The first empty box of
          another friendly permanent card is marked too, with any bonus that its own effect would give.
        bonus: true
        steps:
          - {do: mark, count: 1, in_order: true, target: {among: permanent, friendly: true, cost: true}}
          - {do: mark, count: 1}
    tracks:
      - boxes: 10
        cost: [15 resources, 14 resources, 13 resources, 12 resources, 11 resources, 10 resources,
          9 resources, 8 resources, 7 resources, 6 resources]
        gain: ['', '', '', '', '', '', '', '', '', destroy this card]
        rewards: {10: [{do: destroy}]}
    keywords: [Destroy]
    rulings:
      - The boxes may be marked in any order, and marking the cheapest destroys the card.
  - stage: 4
    name: Commitment
    permanent: true
    effects:
      - type: passive
        does: Tuck it under another friendly permanent card that has boxes. It stays until that card has every
          box marked, is destroyed or changes orientation; after that it may be tucked under another.
      - type: text
        does: At most once a turn, using the time effect of the card it lies under does not end the turn.
    keywords: [Destroy]
