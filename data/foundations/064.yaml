number: 64
parchment: true
stages:
  - stage: 1
    name: CHURCH
    effects:
      - type: text
        does: Discover 65 to 70.
        when: revealed
        steps: [{do: discover, cards: [65-70]}]
      - type: text
        does: 71 to 87 go to the very back of your box, after the undiscovered cards already there.
        when: revealed
        steps: [{do: shelve, cards: [71-87]}]
      - type: text
        does: The Church stickers become available.
    leads_to: [65, 66, 67, 68, 69, 70]
    mentions: [71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87]
