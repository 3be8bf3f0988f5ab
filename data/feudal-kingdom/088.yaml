number: 88
stages:
  - stage: 1
    name: A Perfect Tower
    permanent: true
    fame_rule: {count: highest_box}
    effects:
      - type: time
        does: Mark the next box in order by paying the stone it shows.
        steps: [{do: mark, count: 1}]
    tracks:
      - boxes: 10
        ordered: true
        cost: [1 stone, 2 stone, 3 stone, 4 stone, 5 stone, 6 stone, 7 stone, 8 stone, 9 stone, 10 stone]
        fame: [3, 6, 10, 15, 22, 30, 38, 48, 60, 75]
