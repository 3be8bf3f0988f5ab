number: 99
skull: true
stages:
  - stage: 1
    name: Imprisoned Princess
    tags: [event, quest]
    negative: true
    effects:
      - type: time
        does: For 7 swords, a knight with no scarf is discarded and gets sticker 59a (red scarf); this card
          then flips.
        steps:
          - do: sticker
            stickers: [[59a]]
            target: {tags: [knight], without_sticker: 59, called: knight with no scarf, but: [99-104], cost: true, in_play: true}
            then: [{do: turn, stage: 4}]
      - type: forced
        does: As the turn ends, make 1 mark.
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    stickers: [59a]
    tracks: [{boxes: 3, ordered: true, gain: ['', '', destroy this card], rewards: {3: [{do: destroy}]}}]
    keywords: [Destroy]
  - stage: 4
    name: Diana
    tags: [person, lady]
    symbols: [red scarf]
    fame: 7
    effects:
      - type: optional
        does: The red-scarf knight being discarded gives 2 resources of your choice.
      - type: activated
        does: Gives 1 resource of your choice.
