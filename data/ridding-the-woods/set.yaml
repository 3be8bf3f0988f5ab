id: rw
name: Ridding the Woods
size: 30
stickers:
  - {number: 13c, name: score path, gives: a place on the score path for Ridding the Woods, goes_on: the box}
keywords:
  - name: Focus
    means: In a purge with focus 2 wood, you have to pick a wood producer from each deal that offers one, until
      2 are picked.
    secret: true
expansions:
  - cover: 0
    deck: 1-25
    opening: [{do: purge, count: 8, permanent: 2, focus: {produces: wood, count: 2}}]
    rounds: 5
    each_round: [{do: discover, count: 5, in_order: true}]
    ending:
      - {do: cross_out, crosses: effect, effect: 1, target: {also_titled: [A Certain Lady], every: true}}
      - {do: shelve, cards: [26-29]}
    sticker: 13c
