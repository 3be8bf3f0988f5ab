number: 102
skull: true
stages:
  - stage: 1
    name: Hostage
    tags: [event, quest]
    negative: true
    effects:
      - type: activated
        does: Make 1 mark by paying 5 coins and discarding 1 knight.
        steps: [{do: mark, count: 1}]
      - type: time
        does: 'With every box marked, discard 1 knight who has no scarf: he gets sticker 59d (green scarf),
          and this card flips.'
        only_if: {marks: 4}
        steps:
          - do: sticker
            stickers: [[59d]]
            target: {tags: [knight], without_sticker: 59, called: knight with no scarf, but: [99-104], cost: true, in_play: true}
            then: [{do: turn, stage: 4}]
      - type: forced
        does: As the turn ends, 1 fame rosette of stage 4 is crossed out.
        steps:
          - {do: mark, count: 1, on_stage: 4, if_possible: true, text: 'Which rosette of the back do you cross out?'}
    turns_to: [4]
    stickers: [59d]
    tracks: [{boxes: 4, cost: [1 knight and 5 coins]}]
  - stage: 4
    name: Aleta
    tags: [person, lady]
    symbols: [green scarf]
    fame: 21
    fame_rule: {count: box_sum}
    effects:
      - type: time
        does: The green-scarf knight, if in play, gets 1 resource sticker of your choice, of a kind not yet in
          his production.
        steps:
          - do: sticker
            stickers: [[1, 2, 3, 4, 5, 6, 62, herbs]]
            kind: new
            target: {with_sticker: 59d, cost: true, in_play: true}
    tracks: [{name: rosettes, rosettes: true, boxes: 6, fame: [-6, -4, -4, -3, -3, -1]}]
    rulings:
      - Its 21 fame is six rosettes. A marked box here stands for a rosette that is crossed out.
