number: 123
parchment: true
stages:
  - stage: 1
    name: NOBLES
    effects:
      - type: text
        does: Discover 124 to 130.
        when: revealed
        steps: [{do: discover, cards: [124-130]}]
      - type: text
        does: 131 to 139 go to the back of the box, after all other undiscovered cards.
        when: revealed
        steps: [{do: shelve, cards: [131-139]}]
      - type: text
        does: This foundation's stickers become available.
    leads_to: [124, 125, 126, 127, 128, 129, 130]
    mentions: [131, 132, 133, 134, 135, 136, 137, 138, 139]
