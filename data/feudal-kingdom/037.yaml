number: 37
parchment: true
stages:
  - stage: 1
    name: STOP!
    effects:
      - type: text
        does: Discover the 5 cards 38-42, of which 38-40 are goals; this replaces the round's usual 2 discoveries.
        when: revealed
        steps: [{do: discover, cards: [38, 39, 40, 41, 42]}]
      - type: text
        does: Pick a side for each of them at once; the pick is final.
    leads_to: [38, 39, 40, 41, 42]
