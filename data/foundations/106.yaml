number: 106
parchment: true
stages:
  - stage: 1
    name: ARTISANS
    effects:
      - type: text
        does: 'Advice only: it takes much stone, and aims at fame.'
      - type: text
        does: Discover 107 to 114.
        when: revealed
        steps: [{do: discover, cards: [107-114]}]
      - type: text
        does: 115 to 122 go to the very back of your box, after the undiscovered cards already there.
        when: revealed
        steps: [{do: shelve, cards: [115-122]}]
      - type: text
        does: The Artisans stickers become available.
    leads_to: [107, 108, 109, 110, 111, 112, 113, 114]
    mentions: [115, 116, 117, 118, 119, 120, 121, 122]
