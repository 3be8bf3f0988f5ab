number: 0
parchment: true
stages:
  - stage: 1
    name: WELCOME
    effects:
      - type: text
        does: The opening purge is a purge 8 with focus 2 wood, and takes 2 permanent cards besides.
      - type: text
        does: 'Focus 2 wood: pick wood producers wherever a deal offers one, until 2 are picked. The other
          picks are free.'
    turns_to: [4]
    keywords: [Purge, Focus]
  - stage: 4
    name: WELCOME
    effects:
      - type: text
        does: The expansion lasts 5 rounds under the usual rules; each begins by discovering 5 of its cards
          rather than 2.
      - type: text
        does: At the end, sticker 13c goes on the score path of the box, with your new score written in.
      - type: text
        does: 26, 27 and 28 go to the back of the box, as discoverable cards.
    mentions: [26, 27, 28]
    stickers: [13c]
    rulings:
      - Card 29 is not named here, but card 5 discovers it, so it goes to the back of the box with 26 to 28.
