number: 82
parchment: true
stages:
  - stage: 1
    name: STOP!
    effects:
      - type: text
        does: 4 rounds remain in the expansion. At its end, each seafaring card that you purge lets 2 persons
          or 1 land or building of the new land join your kingdom; whatever is not joined gets purged.
        when: revealed
        steps: [{do: countdown, count: 4, text: in Distant Lands}]
      - type: text
        does: Now move every seafaring card in your box back into your deck.
        when: revealed
        steps: [{do: fetch, target: {among: stowed, every: true}}]
      - type: text
        does: 'Make the normal discovery of 2 cards: 83 and 84.'
        when: revealed
        steps: [{do: discover, cards: [83, 84]}]
    leads_to: [83, 84]
