number: 30
parchment: true
stages:
  - stage: 1
    name: STOP!
    effects:
      - type: text
        does: 'This round discovers 4 cards rather than 2: 31, 32, 33 and 34.'
        when: revealed
        steps: [{do: discover, cards: [31, 32, 33, 34]}]
    leads_to: [31, 32, 33, 34]
