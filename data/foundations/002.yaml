number: 2
parchment: true
printed_titles: [Rats, Treatment, Quarantine]
stages:
  - stage: 1
    name: The Black Plague
    effects:
      - type: text
        does: 'Warning: all your persons are at risk; coin, goods and sword production help against it.'
      - type: text
        does: It opens with a Purge 6, which takes 2 of your permanent cards as well.
      - type: text
        does: It lasts 6 rounds; mark a box as each one starts.
      - type: text
        does: As rounds 1 to 6 start, discover 6, 5, 3, 3, 2 and 0 Black Plague cards (3-15), or as many as
          are left.
      - type: text
        does: Rounds 1 and 4 (green boxes) also discover 1 foundation each.
      - type: text
        does: After the 6 rounds, flip this card.
    leads_to: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 45, 64, 88, 106, 123, 140]
    keywords: [Purge]
  - stage: 4
    name: The Black Plague
    effects:
      - type: text
        does: Whichever of 3-15 are undiscovered get destroyed.
      - type: text
        does: From now on, Rats that would be undiscovered are destroyed instead.
      - type: text
        does: The permanents Black Plague, Treatment and Quarantine stay for as long as any infected card is
          left.
      - type: text
        does: Score the kingdom anew and put sticker 13p on the box's score path.
    mentions: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
    stickers: [13p]
    keywords: [Destroy, Undiscover]
