id: dl
name: Distant Lands
size: 160
last_in_order: 91
printings: ["1.0", "1.1"]
expansions:
  # Its parchments come up in order, and hold the opening, the countdowns and the ending.
  - phase: preparing
    each_round: [{do: discover, count: 2, in_order: true}]
    sticker: 13a
    places: 2
