number: 9
stages:
  - stage: 1
    name: Royal Guards
    permanent: true
    effects:
      - type: time
        does: Mark the leftmost empty box by paying the swords that it shows.
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    tracks:
      - boxes: 8
        ordered: true
        cost: [3 swords, 3 swords, 4 swords, 4 swords, 5 swords, 5 swords, 6 swords, 7 swords]
        gain: ['', '', '', '', '', '', '', flip this card]
        complete: [{do: turn, stage: 4}]
  - stage: 4
    name: Guard Duty
    tags: [event]
    permanent: true
    fame: 10
    effects:
      - type: passive
        does: 'At most once a turn: either block up to 2 persons here, each producing 2 or more swords (it
          holds 2 at most), or release up to 2 held here. They can be held into later turns and rounds.'
    holds: 2
    keywords: [Block]
