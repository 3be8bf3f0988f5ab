number: 0
parchment: true
printed_titles: [Map]
stages:
  - stage: 1
    name: WELCOME
    effects:
      - type: text
        does: Begin with a purge 10, and purge 1 permanent card as well.
    turns_to: [4]
    keywords: [Purge]
  - stage: 4
    name: WELCOME
    effects:
      - type: text
        does: The expansion lasts 3 rounds; each opens by discovering its next 2 cards (1 to 6 in all).
      - type: text
        does: Card 1 is a permanent map. As each round starts, round 1 included, you may mark 1 of its
          adventures and discover the card of that number.
      - type: text
        does: Upgrading the map to its other side offers 5 more adventures.
      - type: text
        does: Each adventure shows a difficulty of 1 to 4 red chevrons; the top level carries more risk of
          cards being destroyed.
      - type: text
        does: At the end, the score path on the box gets sticker 13j; write your new score there.
    leads_to: [1, 2, 3, 4, 5, 6]
    stickers: [13j]
    keywords: [Destroy]
    rulings:
      - The card does not say what becomes of the undiscovered cards. The map stays and can still lead to
        them, so they go to the back of the main box.
