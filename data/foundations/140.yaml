number: 140
parchment: true
stages:
  - stage: 1
    name: MECHANICS
    effects:
      - type: text
        does: Discover 141 to 150.
        when: revealed
        steps: [{do: discover, cards: [141-150]}]
      - type: text
        does: 151 to 156 go to the back of the box, after all other undiscovered cards.
        when: revealed
        steps: [{do: shelve, cards: [151-156]}]
      - type: text
        does: This foundation's stickers become available.
    leads_to: [141, 142, 143, 144, 145, 146, 147, 148, 149, 150]
    mentions: [151, 152, 153, 154, 155, 156]
