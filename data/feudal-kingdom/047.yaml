number: 47
parchment: true
stages:
  - stage: 1
    name: STOP!
    effects:
      - type: text
        does: View the 4 cards 48-51; this replaces the round's usual 2 discoveries.
      - type: text
        does: Pick 2 of the four to discover; the remaining 2 are destroyed.
        when: revealed
        steps: [{do: look, cards: [48, 49, 50, 51], count: 2}]
    leads_to: [48, 49, 50, 51]
    keywords: [Destroy]
