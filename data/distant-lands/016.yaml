number: 16
parchment: true
stages:
  - stage: 1
    name: STOP!
    effects:
      - type: text
        does: 'One round remains before the voyage. Make the normal discovery of 2 cards: 17 and 18.'
        when: revealed
        steps: [{do: discover, cards: [17, 18]}, {do: countdown, count: 1, text: before the voyage}]
      - type: text
        does: After it, the deck will hold only your seafaring cards, your cargo and a crew of 6 persons. All
          other cards sit out the rest of the expansion, kept in your box for later.
    leads_to: [17, 18]
