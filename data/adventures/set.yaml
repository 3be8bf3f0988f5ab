id: ad
name: Adventures
size: 29
printings: [first, later]
stickers:
  - {number: 13j, name: score path, gives: a place on the score path for Adventures, goes_on: the box}
keywords:
  - name: Magical
    means: A card is magical if it bears the purple book, printed or as sticker 57. Other cards say what that is
      good for.
    secret: true
  - name: Noble
    means: A card is noble if it bears the crown, sticker 56. Other cards say what that is good for.
    secret: true
  - name: Torment
    means: A tormented person lies with the permanent cards and can do nothing, until the tormentor is destroyed.
    secret: true
expansions:
  - cover: 0
    deck: 1-6
    opening: [{do: purge, count: 10, permanent: 1}]
    rounds: 3
    each_round: [{do: discover, count: 2, in_order: true}]
    ending: [{do: shelve, cards: [7-28]}]
    sticker: 13j
