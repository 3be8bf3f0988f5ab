number: 45
parchment: true
stages:
  - stage: 1
    name: SCIENCE
    effects:
      - type: text
        does: A foundation built round the science resource.
      - type: text
        does: Discover 46 to 53.
        when: revealed
        steps: [{do: discover, cards: [46-53]}]
      - type: text
        does: 54 to 63 go to the back of the box, after all other undiscovered cards.
        when: revealed
        steps: [{do: shelve, cards: [54-63]}]
      - type: text
        does: This foundation's stickers become usable.
    leads_to: [46, 47, 48, 49, 50, 51, 52, 53]
    mentions: [54, 55, 56, 57, 58, 59, 60, 61, 62, 63]
