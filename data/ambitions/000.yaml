number: 0
parchment: true
stages:
  - stage: 1
    name: WELCOME
    effects:
      - type: text
        does: Every friendly permanent card is picked for purging, apart from those that cannot be destroyed
          (artifacts, for one).
      - type: text
        does: You may spare as many of them as you like; each one spared takes 1 off the purge number (3
          spared makes it a purge 8).
      - type: text
        does: Do a purge 11, less 1 for each permanent card spared.
    turns_to: [4]
    keywords: [Destroy, Purge]
  - stage: 4
    name: WELCOME
    effects:
      - type: text
        does: Cards 21 to 29 go unseen to the back of the box, behind the other discoverable cards.
      - type: text
        does: The expansion lasts 5 rounds; each opens by discovering its next 4 cards, of which 1 friendly
          one must be destroyed.
      - type: text
        does: At the end, score the kingdom anew; the score path on the box gets sticker 13q, with the new
          score beside it.
    mentions: [21, 22, 23, 24, 25, 26, 27, 28, 29]
    stickers: [13q]
    keywords: [Destroy]
