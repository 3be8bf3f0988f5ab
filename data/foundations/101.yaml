number: 101
skull: true
stages:
  - stage: 1
    name: Lost in the Wild
    tags: [event, quest]
    negative: true
    effects:
      - type: activated
        does: Mark 1 of the 5 green boxes by discarding 1 land and 1 knight.
        steps: [{do: mark, count: 1, track: green}]
      - type: time
        does: 'With every green box marked, discard 1 knight who has no scarf: he gets sticker 59c (pink
          scarf), and this card flips.'
        only_if: {marks: 5, track: green}
        steps:
          - do: sticker
            stickers: [[59c]]
            target: {tags: [knight], without_sticker: 59, called: knight with no scarf, but: [99-104], cost: true, in_play: true}
            then: [{do: turn, stage: 4}]
      - type: forced
        does: As the turn ends, mark 1 of the 3 red boxes.
        steps: [{do: mark, count: 1, track: red}]
    turns_to: [4]
    stickers: [59c]
    tracks:
      - {name: green, boxes: 5, cost: [1 land and 1 knight]}
      - {name: red, boxes: 3, ordered: true, gain: ['', '', destroy this card], rewards: {3: [{do: destroy}]}}
    keywords: [Destroy]
  - stage: 4
    name: Isolde
    tags: [person, lady]
    symbols: [pink scarf]
    fame: 13
    effects:
      - type: forced
        does: Whenever she and the pink-scarf knight are in play together, the two are destroyed.
        steps:
          - do: pick
            text: destroy
            target: {with_sticker: 59c, cost: true, in_play: true}
            then:
              - {do: destroy, target: {those: true, every: true}}
              - {do: destroy, target: {cards: [101], itself: true, every: true}}
      - type: activated
        does: The pink-scarf knight, if he lies in the discard pile, gets 1 resource sticker of your choice.
        steps:
          - do: sticker
            stickers: [[1, 2, 3, 4, 5, 6, 62, herbs]]
            target: {with_sticker: 59c, cost: true, in_play: true}
    keywords: [Destroy]
