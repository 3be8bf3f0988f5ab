id: fk
name: Feudal Kingdom
size: 140
last_in_order: 70
printings: [first, later]
stickers:
  - {number: 13k, name: score path, gives: a place on the score path for a small expansion, goes_on: the box}
expansions:
  - id: fk
    name: Base game
    phase: base
    each_round: [{do: discover, count: 2, in_order: true}]
    places: 0
  - id: "fk:136"
    name: Expansion 136
    phase: small
    cover: 136
    opening: [{do: purge, count: 12, permanent: 1}, {do: discover, cards: [136]}]
    rounds: 4
    sticker: 13k
  - id: "fk:137"
    name: Expansion 137
    phase: small
    cover: 137
    opening: [{do: purge, count: 12, permanent: 1}, {do: discover, cards: [137]}]
    rounds: 4
    sticker: 13k
  - id: "fk:138"
    name: Expansion 138
    phase: small
    cover: 138
    opening: [{do: purge, count: 12, permanent: 1}, {do: discover, cards: [138]}]
    rounds: 4
    sticker: 13k
