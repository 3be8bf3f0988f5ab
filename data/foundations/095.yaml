number: 95
stages:
  - stage: 1
    name: Small Court
    tags: [state]
    effects:
      - type: time
        does: Rotate this card by discarding 1 knight and 1 lady; afterwards 1 person gets sticker 8.
        steps: [{do: turn, stage: 2}, {do: sticker, stickers: [[8]], target: {tags: [person], in_play: true}}]
    turns_to: [2]
    stickers: [8]
  - stage: 2
    name: Court
    tags: [state]
    effects:
      - type: time
        does: Flip this card by discarding as many knights and ladies as you like; each one discarded gets
          sticker 8.
        steps:
          - do: sticker
            stickers: [[8]]
            target: {tags: [knight, lady], every: true, optional: true, in_play: true}
          - {do: turn, stage: 3}
    turns_to: [3]
    stickers: [8]
  - stage: 3
    name: Large Court
    tags: [state]
    effects:
      - type: time
        does: 'A knight and a lady whose scarves match are discarded: each gets sticker 8, and this card
          rotates.'
        steps:
          - do: sticker
            stickers: [[8]]
            target: {tags: [knight], with_sticker: 59, cost: true, in_play: true}
          - do: sticker
            stickers: [[8]]
            target:
              tags: [red scarf, yellow scarf, pink scarf, green scarf, purple scarf, white scarf]
              without_sticker: 59
              cost: true
              in_play: true
          - {do: turn, stage: 4}
    turns_to: [4]
    stickers: [8]
  - stage: 4
    name: Famous Court
    tags: [state]
    fame_rule: {count: written}
    rosettes: 4
    effects:
      - type: time
        does: 'Discard 1 person: its fame goes in 1 of this stage''s 4 blank fame rosettes and its name on the
          line beside it. No name may appear twice.'
        steps:
          - do: pick
            text: discard
            target: {tags: [person], cost: true, in_play: true}
            then: [{do: write, value: their_fame}]
