number: 0
parchment: true
stages:
  - stage: 1
    name: WELCOME
    effects:
      - type: text
        does: Begin with a purge 7, and purge 2 permanent cards as well.
    turns_to: [4]
    keywords: [Purge]
  - stage: 4
    name: WELCOME
    effects:
      - type: text
        does: The usual rules apply, but rounds bring no automatic discoveries. Discover only 1 (Merchants,
          permanent); it sets what can be discovered and leads through the 4 rounds.
      - type: text
        does: At the end, sticker 13e goes on the score path of the box, with your new score written beside
          it.
      - type: text
        does: 'Also at the end: the undiscovered cards that your cards of this expansion refer to go to the
          back of the main box.'
      - type: text
        does: The expansion's other leftover cards are destroyed.
    leads_to: [1]
    stickers: [13e]
    keywords: [Destroy]
    rulings:
      - Only cards that you still hold are searched. The Merchants are destroyed by then, so what you did not
        buy is lost.
