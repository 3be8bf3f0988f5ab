number: 15
stages:
  - stage: 1
    name: Barracks
    permanent: true
    effects:
      - type: time
        does: Mark the leftmost empty box by paying the stone and swords that it shows.
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    tracks:
      - boxes: 8
        ordered: true
        cost: [2 stone and 2 swords, 2 stone and 2 swords, 2 stone and 2 swords, 3 stone and 3 swords,
          3 stone and 3 swords, 3 stone and 3 swords, 4 stone and 4 swords, 5 stone and 5 swords]
        gain: ['', '', '', '', '', '', '', flip this card]
        complete: [{do: turn, stage: 4}]
  - stage: 4
    name: Barracks
    tags: [building]
    fame: 20
    effects:
      - type: passive
        does: It starts each round in play.
      - type: activated
        does: Gain 3 swords by discarding 1 person.
    stays_in_play: true
    keywords: [Starts in play]
