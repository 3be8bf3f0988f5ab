number: 103
skull: true
stages:
  - stage: 1
    name: Trapped Woman
    tags: [event, quest]
    negative: true
    effects:
      - type: time
        does: 'Discard 1 stone-producing land and 1 knight who has no scarf: he gets sticker 59e (purple
          scarf), and this card flips.'
        steps:
          - do: sticker
            stickers: [[59e]]
            target: {tags: [knight], without_sticker: 59, called: knight with no scarf, but: [99-104], cost: true, in_play: true}
            then: [{do: turn, stage: 4}]
      - type: forced
        does: As the turn ends, make 1 mark.
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    stickers: [59e]
    tracks: [{boxes: 3, ordered: true, gain: ['', '', destroy this card], rewards: {3: [{do: destroy}]}}]
    keywords: [Destroy]
  - stage: 4
    name: Guinevere
    tags: [person, lady]
    symbols: [purple scarf]
    fame: 7
    effects:
      - type: passive
        does: 'Discard the purple-scarf knight: a different person in the discard pile is played.'
      - type: passive
        does: Every knight's production is doubled.
