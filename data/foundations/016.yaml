number: 16
parchment: true
stages:
  - stage: 1
    name: INVASION
    effects:
      - type: text
        does: 'Warning: without plenty of swords the kingdom may suffer badly.'
      - type: text
        does: It opens with a purge. First pick 2 among the deck's 5 most famous cards.
      - type: text
        does: A Purge 8 follows, which takes 2 of your permanent cards as well.
      - type: text
        does: It lasts 5 rounds; mark a box as each one starts.
      - type: text
        does: As rounds 1 to 5 start, discover 5, 4, 3, 0 and 5 Invasion cards (17-29), or as many as are
          left.
      - type: text
        does: Rounds 1 and 4 (green boxes) also discover 1 foundation each.
      - type: text
        does: After the 5 rounds, flip this card.
    leads_to: [17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 45, 64, 88, 106, 123, 140]
    keywords: [Purge]
  - stage: 4
    name: INVASION
    effects:
      - type: text
        does: Whichever of 17-29 are undiscovered get destroyed.
      - type: text
        does: From now on, an Invasion card that would be undiscovered is destroyed instead.
      - type: text
        does: Score the kingdom anew, write the score on sticker 13p and put it on the box's score path.
    mentions: [17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29]
    stickers: [13p]
    keywords: [Destroy, Undiscover]
