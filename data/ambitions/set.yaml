id: am
name: Ambitions
size: 30
resources: [herbs]
stickers:
  - {number: 13q, name: score path, gives: a place on the score path for Ambitions, goes_on: the box}
keywords:
  - name: Starts in play
    means: The card is not shuffled in when a round begins. It is in play from the first turn.
    secret: true
expansions:
  - cover: 0
    deck: 1-20
    opening:
      - {do: purge, count: 11, every_permanent: true}
      - {do: shelve, cards: [21-29]}
    rounds: 5
    each_round:
      - do: discover
        count: 4
        in_order: true
        then: [{do: destroy, target: {those: true, friendly: true, among: all}}]
    sticker: 13q
