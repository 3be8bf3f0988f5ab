number: 120
stages:
  - stage: 1
    name: Metal Engraving
    permanent: true
    fame_rule: {count: highest_box}
    effects:
      - type: time
        does: Mark the leftmost free box by paying 1 metal plus the swords shown for that box.
        steps: [{do: mark, count: 1}]
      - type: text
        does: Its fame is the highest value among the marked boxes.
    tracks:
      - boxes: 5
        ordered: true
        cost: ['1 metal, 2 swords', '1 metal, 3 swords', '1 metal, 4 swords', '1 metal, 5 swords', '1 metal, 6
            swords']
        fame: [2, 8, 18, 32, 50]
