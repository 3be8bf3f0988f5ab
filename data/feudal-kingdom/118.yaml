number: 118
stages:
  - stage: 1
    name: Small School
    tags: [building]
    effects:
      - type: time
        does: 1 person in play is upgraded at no cost; afterwards rotate this card.
        steps: [{do: upgrade, target: {tags: [person], cost: true, in_play: true}}, {do: turn, stage: 2}]
    turns_to: [2]
  - stage: 2
    name: School
    tags: [building]
    effects:
      - type: time
        does: 1 person in play is upgraded at no cost; afterwards flip this card.
        steps: [{do: upgrade, target: {tags: [person], cost: true, in_play: true}}, {do: turn, stage: 3}]
    turns_to: [3]
  - stage: 3
    name: Prominent School
    tags: [building]
    fame: 4
    effects:
      - type: time
        does: 1 person in play gets 1 resource sticker (1-6); afterwards rotate this card.
        steps:
          - {do: sticker, stickers: [[1, 2, 3, 4, 5, 6]], target: {tags: [person], cost: true, in_play: true}}
          - {do: turn, stage: 4}
    turns_to: [4]
    stickers: [1, 2, 3, 4, 5, 6]
  - stage: 4
    name: Renowned School
    tags: [building]
    fame: 6
    effects:
      - type: time
        does: '1 person in play gets 1 resource sticker (1-6). One use only: cross out this effect afterwards.'
        once: true
        steps: [{do: sticker, stickers: [[1, 2, 3, 4, 5, 6]], target: {tags: [person], cost: true, in_play: true}}]
    stickers: [1, 2, 3, 4, 5, 6]
