number: 9
stages:
  - stage: 1
    name: Jack-in-Irons
    tags: [enemy, adventure]
    permanent: true
    negative: true
    effects:
      - type: passive
        does: 'Fight: pay 3 swords to mark a red box.'
        steps: [{do: mark, count: 1, track: red}]
      - type: time
        does: 'Trap: pay either 3 wood or 3 stone to mark a green box.'
        steps: [{do: mark, count: 1, track: green}]
      - type: forced
        does: 'With all red boxes or all green boxes marked, he is defeated: flip this card.'
      - type: forced
        does: When a round ends, he destroys a person, or else 2 friendly cards of another kind.
        when: end_of_round
        steps:
          - do: choose
            text: What does the giant take?
            branches:
              - {label: 1 person, steps: [{do: destroy, target: {tags: [person], in_play: true, in_full: true}}]}
              - label: 2 other friendly cards
                steps:
                  - {do: destroy, target: {friendly: true, without_tags: [person], count: 2, in_play: true}}
    turns_to: [4]
    defeat: [{do: turn, stage: 4}]
    tracks:
      - {name: red, boxes: 5, cost: [3 swords], complete: [{do: turn, stage: 4}]}
      - {name: green, boxes: 3, cost: [3 wood or 3 stone], complete: [{do: turn, stage: 4}]}
    keywords: [Defeat, Destroy]
  - stage: 4
    name: Cerapter
    tags: [animal]
    effects:
      - type: optional
        does: 'At the end of a turn: discard it so that at most 3 cards stay in play.'
      - type: activated
        does: Gain 2 resources of your choice.
      - type: activated
        does: This card gets sticker 53 (green unicorn) as a tab, and 1 person in play gets sticker 54.
        only_if: {itself: {without_sticker: 53}}
        steps:
          - {do: sticker, stickers: [[53]]}
          - {do: sticker, stickers: [[54a]], target: {tags: [person], in_play: true, cost: true}}
    stickers: [53, 54a]
    keywords: [Tab]
    rulings:
      - Its sticker 54 is the one that lets its person play Cerapter from anywhere. It is recorded as 54a,
        since another card prints that number for another sticker.
      - Its rider may call it from home during a voyage, and it then stays with the fleet.
