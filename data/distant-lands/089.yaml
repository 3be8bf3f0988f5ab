number: 89
parchment: true
stages:
  - stage: 1
    name: STOP!
    effects:
      - type: text
        does: This round is the last, and just 1 card is discovered for it.
        when: revealed
        steps: [{do: discover, cards: [90]}, {do: countdown, count: 1, text: in Distant Lands}]
      - type: text
        does: Once the round is over, carry out card 159.
    leads_to: [90]
    mentions: [159]
