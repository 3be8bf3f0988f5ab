number: 3
skull: true
printed_titles: [Treatment]
stages:
  - stage: 1
    name: Black Plague
    permanent: true
    negative: true
    indestructible: true
    effects:
      - type: passive
        does: Nothing but Treatment (4) can destroy this card.
      - type: forced
        does: While any infected card (germ icon, sticker 61) is in play, every person in play that lacks
          sticker 61 gets it.
        steps:
          - do: sticker
            stickers: [[61]]
            target: {tags: [person], without_sticker: 61, every: true, optional: true, in_play: true}
      - type: forced
        does: Each time an infected person is discarded from play, its infection sticker gets 1 mark; the mark
          in the 2nd box destroys that person.
        steps:
          - do: mark
            on_sticker: 61
            target: {with_sticker: 61, called: infected person that is discarded, every: true, optional: true, in_play: true}
    mentions: [4]
    stickers: [61]
    keywords: [Destroy]
    rulings:
      - The infection sticker belongs to the stage that it is on, like any other.
