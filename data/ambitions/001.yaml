number: 1
choose_side: true
stages:
  - stage: 1
    name: Forming Alliance
    permanent: true
    fame: 10
    effects:
      - type: time
        does: Discard as many seafaring cards, persons and items as you like, in any mix; each marks the next
          empty box. A box with a number discovers that card.
        steps: [{do: mark, most: 48}]
    leads_to: [22, 23, 24]
    tracks:
      - boxes: 48
        ordered: true
        cost: ['1 seafaring, person or item']
        gain: ['', '', '', '', '', '', '', '', '', '', '', '', '', '', '', discover 22, '', '', '', '', '',
          '', '', '', '', '', '', '', '', '', '', discover 23, '', '', '', '', '', '', '', '', '', '', '', '',
          '', '', '', discover 24]
        rewards:
          16: [{do: discover, cards: [22]}]
          32: [{do: discover, cards: [23]}]
          48: [{do: discover, cards: [24]}]
  - stage: 4
    name: Dungeons
    permanent: true
    fame_rule: {count: highest_box}
    effects:
      - type: time
        does: Mark the leftmost empty box by paying the metal that it shows.
        steps: [{do: mark, count: 1}]
    tracks:
      - boxes: 14
        ordered: true
        cost: [1 metal, 2 metal, 2 metal, 3 metal, 3 metal, 3 metal, 4 metal, 4 metal, 5 metal, 5 metal,
          6 metal, 7 metal, 8 metal, 10 metal]
        fame: [2, 4, 7, 10, 14, 19, 25, 33, 43, 55, 69, 85, 103, 125]
