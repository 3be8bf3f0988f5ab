number: 0
parchment: true
other_words: [opening purge, first purge, start of distant lands, before distant lands]
stages:
  - stage: 1
    name: WELCOME!
    effects:
      - type: text
        does: Introduces the expansion; a QR code leads to the card appendix. Flip it to begin.
    turns_to: [4]
  - stage: 4
    name: WELCOME!
    effects:
      - type: text
        does: Begin with a purge 7, and purge 2 permanent cards of your choice.
        when: revealed
        steps: [{do: purge, count: 7, permanent: 2}]
      - type: text
        does: Once the purge is done, 2 friendly cards get their Stays in play effect crossed out.
        when: revealed
        steps: [{do: cross_out, crosses: stays_in_play, target: {count: 2, friendly: true}}]
      - type: text
        does: Rounds run normally; each discovers this expansion's next 2 cards.
        when: revealed
        steps: [{do: discover, count: 2, in_order: true}]
      - type: text
        does: 'The first part lasts 6 rounds: build all the seafaring cards you can and load resources onto cargo
          cards.'
        when: revealed
        steps: [{do: countdown, count: 6, text: before the voyage}]
    keywords: [Purge]
    rulings:
      - The two crossings-out are compulsory, and come on top of the purge.
