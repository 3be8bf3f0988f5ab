number: 7
stages:
  - stage: 1
    name: Trading With Pixies
    tags: [adventure]
    permanent: true
    effects:
      - type: passive
        does: Pay as many non-sword resources as you like; every 7 paid make 1 mark. With every box marked,
          flip this card.
        steps: [{do: mark, most: 7}]
      - type: forced
        does: 'At the end of a turn in which you made no mark: 1 friendly card in the discard pile is
          destroyed.'
        steps: [{do: destroy, target: {friendly: true, in_play: true}}]
    turns_to: [4]
    tracks: [{boxes: 7, cost: [7 resources other than sword], complete: [{do: turn, stage: 4}]}]
    keywords: [Destroy]
  - stage: 4
    name: Invisibility Cloak
    tags: [item]
    fame: 5
    effects:
      - type: optional
        does: Its fame counts twice when it is purged.
      - type: activated
        does: 'Make 1 mark: every negative card in play or in the deck is discarded; then shuffle the deck.'
        steps: [{do: mark, count: 1}]
    tracks: [{boxes: 5}]
    in_purge: {times: 2}
    keywords: [Purge]
    rulings:
      - Fame on its stickers counts twice too.
