number: 30
parchment: true
stages:
  - stage: 1
    name: STOP!
    effects:
      - type: text
        does: View the 4 cards 31-34; this replaces the round's usual 2 discoveries.
      - type: text
        does: Pick 2 of the four to discover; the remaining 2 are destroyed.
        when: revealed
        steps: [{do: look, cards: [31, 32, 33, 34], count: 2}]
    leads_to: [31, 32, 33, 34]
    keywords: [Destroy]
