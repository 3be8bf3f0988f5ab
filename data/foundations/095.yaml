number: 95
stages:
  - stage: 1
    name: Small Court
    tags: [state]
    effects:
      - type: time
        does: Rotate this card by discarding 1 knight and 1 lady; afterwards 1 person gets sticker 8.
        steps: [{do: sticker, stickers: [[8]], target: {tags: [person], in_play: true}}, {do: turn, stage: 2}]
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
            target: {tags: [knight, lady], called: knight or lady that you discard, every: true, optional: true, in_play: true}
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
          - do: choose
            text: Which scarves match?
            branches:
              - label: red
                steps:
                  - do: sticker
                    stickers: [[8]]
                    target: {tags: [knight], with_sticker: 59a, cost: true, in_play: true}
                  - do: sticker
                    stickers: [[8]]
                    target: {tags: [red scarf], without_sticker: 59, called: lady with the red scarf, cost: true, in_play: true}
              - label: yellow
                steps:
                  - do: sticker
                    stickers: [[8]]
                    target: {tags: [knight], with_sticker: 59b, cost: true, in_play: true}
                  - do: sticker
                    stickers: [[8]]
                    target: {tags: [yellow scarf], without_sticker: 59, called: lady with the yellow scarf, cost: true, in_play: true}
              - label: pink
                steps:
                  - do: sticker
                    stickers: [[8]]
                    target: {tags: [knight], with_sticker: 59c, cost: true, in_play: true}
                  - do: sticker
                    stickers: [[8]]
                    target: {tags: [pink scarf], without_sticker: 59, called: lady with the pink scarf, cost: true, in_play: true}
              - label: green
                steps:
                  - do: sticker
                    stickers: [[8]]
                    target: {tags: [knight], with_sticker: 59d, cost: true, in_play: true}
                  - do: sticker
                    stickers: [[8]]
                    target: {tags: [green scarf], without_sticker: 59, called: lady with the green scarf, cost: true, in_play: true}
              - label: purple
                steps:
                  - do: sticker
                    stickers: [[8]]
                    target: {tags: [knight], with_sticker: 59e, cost: true, in_play: true}
                  - do: sticker
                    stickers: [[8]]
                    target: {tags: [purple scarf], without_sticker: 59, called: lady with the purple scarf, cost: true, in_play: true}
              - label: white
                steps:
                  - do: sticker
                    stickers: [[8]]
                    target: {tags: [knight], with_sticker: 59f, cost: true, in_play: true}
                  - do: sticker
                    stickers: [[8]]
                    target: {tags: [white scarf], without_sticker: 59, called: lady with the white scarf, cost: true, in_play: true}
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
          - do: call
            function: write_a_name
            target: {tags: [person], called: person whose name is not on it yet, cost: true, in_play: true}
    rulings:
      - A name is the title that the person shows, so twins share one and a turned card has a new one.
