number: 119
stages:
  - stage: 1
    name: Stone Carving
    permanent: true
    fame_rule: {count: highest_box}
    effects:
      - type: time
        does: Mark the leftmost empty box by paying 1 metal plus the stone that the box shows.
        steps: [{do: mark, count: 1}]
    tracks:
      - boxes: 5
        ordered: true
        cost: ['1 metal, 3 stone', '1 metal, 5 stone', '1 metal, 6 stone', '1 metal, 7 stone', '1 metal, 8 stone']
        fame: [4, 10, 18, 28, 40]
