number: 104
skull: true
stages:
  - stage: 1
    name: Cursed Hag
    tags: [enemy]
    negative: true
    effects:
      - type: activated
        does: Mark 1 of the 5 green boxes by paying 3 goods and discarding 1 knight.
        steps: [{do: mark, count: 1, track: green}]
      - type: time
        does: 'With every green box marked, discard 1 knight who has no scarf: he gets sticker 59f (white
          scarf), and this card flips.'
        only_if: {marks: 5, track: green}
        steps:
          - do: sticker
            stickers: [[59f]]
            target: {tags: [knight], without_sticker: 59, called: knight with no scarf, but: [99-104], cost: true, in_play: true}
            then: [{do: turn, stage: 4}]
      - type: forced
        does: As the turn ends, mark 1 of the 2 red boxes.
        steps: [{do: mark, count: 1, track: red}]
    turns_to: [4]
    stickers: [59f]
    tracks:
      - {name: green, boxes: 5, cost: [3 goods and 1 knight]}
      - {name: red, boxes: 2, ordered: true, gain: ['', destroy this card], rewards: {2: [{do: destroy}]}}
    keywords: [Destroy]
  - stage: 4
    name: Andoniel
    tags: [person, lady]
    symbols: [white scarf]
    fame: 15
    effects:
      - type: optional
        does: As the turn ends, any card that has a scarf can be kept in play.
