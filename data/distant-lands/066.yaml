number: 66
choose_side: true
other_words: [goal]
stages:
  - stage: 1
    name: Just Like Home
    tags: [goal]
    permanent: true
    fame_rule: {count: tag, of: furniture, each: 5}
    effects:
      - type: text
        does: Each furniture gives this card 5 fame.
      - type: text
        does: When the expansion ends, purging this card is optional.
    homeward: may_be_purged
    rulings:
      - Purged at the expansion's end, it counts the cards purged along with it as well as those you keep.
      - The side picked on discovery cannot be changed later.
  - stage: 4
    name: Longing For Home
    tags: [goal]
    permanent: true
    fame_rule: {count: cards_tagged, of: seafaring, each: 2}
    effects:
      - type: text
        does: Each seafaring card gives this card 2 fame.
      - type: text
        does: When the expansion ends, purging this card is optional.
    homeward: may_be_purged
    rulings:
      - Purged at the expansion's end, it counts the cards purged along with it as well as those you keep.
      - The side picked on discovery cannot be changed later.
