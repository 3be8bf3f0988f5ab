number: 118
stages:
  - stage: 1
    name: Wood Carving
    permanent: true
    fame_rule: {count: highest_box}
    effects:
      - type: time
        does: Mark the leftmost empty box by paying 1 metal plus the wood that the box shows.
        steps: [{do: mark, count: 1}]
    tracks:
      - boxes: 5
        ordered: true
        cost: ['1 metal, 3 wood', '1 metal, 5 wood', '1 metal, 7 wood', '1 metal, 9 wood', '1 metal, 11 wood']
        fame: [3, 8, 15, 24, 35]
