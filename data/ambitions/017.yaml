number: 17
stages:
  - stage: 1
    name: Clockmaking
    permanent: true
    effects:
      - type: time
        does: Pay 2 metal and 2 goods to mark the next box, going clockwise from the green one. With every box
          marked, flip this card.
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    tracks:
      - boxes: 12
        ordered: true
        cost: [2 metal and 2 goods]
        gain: ['', '', '', '', '', '', '', '', '', '', '', flip this card]
        complete: [{do: turn, stage: 4}]
  - stage: 4
    name: Clock Tower
    tags: [building]
    permanent: true
    fame: 15
    effects:
      - type: optional
        does: 'As the deck''s last card is played: play 1 card of your choice out of the discard pile.'
