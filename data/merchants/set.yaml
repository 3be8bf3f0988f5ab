id: me
name: Merchants
size: 26
stickers:
  - {number: 13e, name: score path, gives: a place on the score path for Merchants, goes_on: the box}
expansions:
  - cover: 0
    opening: [{do: purge, count: 7, permanent: 2}]
    rounds: 4
    in_round:
      1: [{do: discover, cards: [1]}]
    ending:
      - {do: shelve}
      - {do: destroy_from_box, cards: [1-25]}
    sticker: 13e
