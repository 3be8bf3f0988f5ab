number: 30
parchment: true
stages:
  - stage: 1
    name: NATURE'S REVENGE
    effects:
      - type: text
        does: It opens with a purge. First pick 2 events that are friendly.
      - type: text
        does: A Purge 7 follows, which takes 2 of your permanent cards as well.
      - type: text
        does: It lasts 6 rounds; mark a box as each one starts.
      - type: text
        does: As rounds 1 to 6 start, discover 3, 2, 2, 2, 3 and 2 Nature's Revenge cards (31-44).
      - type: text
        does: Rounds 1 and 5 (green boxes) also discover 1 foundation each.
      - type: text
        does: After the 6 rounds, flip this card.
    leads_to: [31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 64, 88, 106, 123, 140]
    keywords: [Purge]
  - stage: 4
    name: NATURE'S REVENGE
    effects:
      - type: text
        does: Score the kingdom anew, write the score on sticker 13p and put it on the box's score path.
    stickers: [13p]
