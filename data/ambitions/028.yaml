number: 28
stages:
  - stage: 1
    name: Herbal Garden
    permanent: true
    fame_rule: {count: highest_box}
    effects:
      - type: text
        does: Herbs count as a resource.
      - type: time
        does: Mark the leftmost empty box by paying the goods or herbs that it shows.
        steps: [{do: mark, count: 1}]
    stickers: [herbs]
    tracks:
      - boxes: 12
        ordered: true
        cost: [4 goods, 5 goods, 6 goods, 1 herbs, 1 herbs, 2 herbs, 2 herbs, 3 herbs, 3 herbs, 4 herbs,
          4 herbs, 5 herbs]
        fame: [4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 50]
