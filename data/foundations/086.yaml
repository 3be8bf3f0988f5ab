number: 86
stages:
  - stage: 1
    name: Printing Press
    tags: [invention]
    effects:
      - type: time
        does: Flip this card; stage 4 then gets 7 resource stickers of your choice and 1 other sticker of any
          kind.
        steps:
          - {do: turn, stage: 4}
          - do: sticker
            stickers:
              - [1, 2, 3, 4, 5, 6, 62, herbs]
              - [1, 2, 3, 4, 5, 6, 62, herbs]
              - [1, 2, 3, 4, 5, 6, 62, herbs]
              - [1, 2, 3, 4, 5, 6, 62, herbs]
              - [1, 2, 3, 4, 5, 6, 62, herbs]
              - [1, 2, 3, 4, 5, 6, 62, herbs]
              - [1, 2, 3, 4, 5, 6, 62, herbs]
          - do: choose
            text: Which other sticker does it get?
            branches:
              - {label: '7, 8, 10, 11 or 38', steps: [{do: sticker, stickers: [[7, 8, 10, 11, 38]]}]}
              - {label: another, steps: [{do: remind, text: 'Put that sticker on the card, and record it.'}]}
    turns_to: [4]
  - stage: 4
    name: Holy Bible
    tags: [item]
    fame: 20
