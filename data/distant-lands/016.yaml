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
        does: Only cargo, seafaring cards and 6 persons of your choice will sail. Everything else waits at home
          until the expansion is over.
    leads_to: [17, 18]
