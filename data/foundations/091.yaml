number: 91
stages:
  - stage: 1
    name: Damsel in Distress
    permanent: true
    effects:
      - type: forced
        does: As the round ends, mark the next box in sequence and discover the card that it shows. With every
          box marked, destroy this card.
        when: end_of_round
        steps: [{do: mark, count: 1}]
    leads_to: [99, 100, 101, 102, 103, 104]
    tracks:
      - boxes: 6
        ordered: true
        gain: [discover 99, discover 100, discover 101, discover 102, discover 103, discover 104]
        rewards:
          1: [{do: discover, cards: [99]}]
          2: [{do: discover, cards: [100]}]
          3: [{do: discover, cards: [101]}]
          4: [{do: discover, cards: [102]}]
          5: [{do: discover, cards: [103]}]
          6: [{do: discover, cards: [104]}]
        complete: [{do: destroy}]
    keywords: [Destroy]
