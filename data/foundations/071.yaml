number: 71
parchment: true
kept: true
stages:
  - stage: 1
    name: STOP!
    effects:
      - type: text
        does: Discover 72, 73 and 74 (the 3 archbishop cards); afterwards flip this card.
        when: revealed
        steps: [{do: discover, cards: [72, 73, 74]}]
    turns_to: [4]
    leads_to: [72, 73, 74]
  - stage: 4
    name: Archbishops
    effects:
      - type: text
        does: This card is kept, as a reminder of the rules.
      - type: text
        does: Each side of 72, 73 and 74 is one archbishop.
      - type: forced
        does: As a round starts, pick the archbishop of that round; he blocks all the others. Every round the
          pick has to be a new one.
      - type: text
        does: An archbishop's blue task boxes are marked in any order, by paying the resources shown or
          discarding cards with the keywords or symbols shown. A full set gives a discovery.
      - type: text
        does: Destroying one archbishop destroys them all, and this card too; together they count as 1 card.
    mentions: [72, 73, 74]
    keywords: [Block, Destroy]
    rulings:
      - A new archbishop is any but the one of the round before, since a kingdom may play more rounds than
        there are archbishops.
