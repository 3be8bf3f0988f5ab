number: 100
skull: true
stages:
  - stage: 1
    name: Kidnapped Woman
    tags: [event, quest]
    negative: true
    effects:
      - type: time
        does: A knight with no scarf is discarded, along with 2 lands, and gets sticker 59b (yellow scarf);
          this card then flips.
        steps:
          - do: sticker
            stickers: [[59b]]
            target: {tags: [knight], without_sticker: 59, called: knight with no scarf, but: [99-104], cost: true, in_play: true}
            then: [{do: turn, stage: 4}]
      - type: forced
        does: As the turn ends, make 1 mark.
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    stickers: [59b]
    tracks: [{boxes: 2, ordered: true, gain: ['', destroy this card], rewards: {2: [{do: destroy}]}}]
    keywords: [Destroy]
  - stage: 4
    name: Seraphine
    tags: [person, lady]
    symbols: [yellow scarf]
    fame: 7
    stays_in_play: true
    effects:
      - type: optional
        does: The yellow-scarf knight being played gives 3 resources of your choice.
