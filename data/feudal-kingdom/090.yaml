number: 90
stages:
  - stage: 1
    name: Jewellery
    permanent: true
    fame_rule: {count: highest_box}
    effects:
      - type: time
        does: Mark the next box in order by paying the metal it shows, and get 5 goods.
        steps: [{do: mark, count: 1}]
    tracks:
      - boxes: 10
        ordered: true
        cost: [1 metal, 2 metal, 3 metal, 4 metal, 5 metal, 6 metal, 7 metal, 8 metal, 9 metal, 10 metal]
        gain: [5 goods]
        fame: [1, 2, 3, 5, 7, 10, 14, 20, 28, 40]
