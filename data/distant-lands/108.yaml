number: 108
printed_titles: [Fire, Remains]
stages:
  - stage: 1
    name: Burning Ship
    tags: [event]
    permanent: true
    negative: true
    effects:
      - type: time
        does: Mark one box by paying its cost (resources are spent, cards are discarded). With every box marked,
          flip this card.
        steps: [{do: mark, count: 1}]
      - type: forced
        does: As the round ends, discover either 109 or 110 (a Fire).
        when: end_of_round
        steps: [{do: discover, cards: [109, 110], count: 1}]
    turns_to: [4]
    leads_to: [109, 110]
    tracks:
      - boxes: 5
        cost: [3 coins, 3 wood, discard 3 persons, discard 5 friendly cards, discard 3 ships]
        complete: [{do: turn, stage: 4}]
  - stage: 4
    name: Rescued King
    tags: [person]
    fame: 15
    effects:
      - type: optional
        does: 'On being played: discover 111 (Remains).'
        steps: [{do: discover, cards: [111]}]
      - type: text
        does: A sticker that a future expansion brings goes on this card.
    leads_to: [111]
