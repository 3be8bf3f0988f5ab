number: 11
choose_side: true
stages:
  - stage: 1
    name: Mausoleum
    permanent: true
    fame_rule: {count: highest_box}
    effects:
      - type: time
        does: Mark the leftmost empty box by paying the coins and stone that it shows.
        steps: [{do: mark, count: 1}]
    tracks:
      - boxes: 8
        ordered: true
        cost: [3 coins and 3 stone, 3 coins and 3 stone, 3 coins and 3 stone, 4 coins and 4 stone,
          4 coins and 4 stone, 5 coins and 5 stone, 6 coins and 6 stone, 7 coins and 7 stone]
        fame: [5, 10, 15, 20, 25, 35, 50, 70]
  - stage: 4
    name: Forester's Tools
    permanent: true
    fame_rule: {count: highest_box}
    effects:
      - type: time
        does: Mark the leftmost empty box by paying the wood and metal that it shows. With each mark, 1 card
          in play or in the discard pile has 1 wood production boosted.
        steps: [{do: mark, count: 1}]
    tracks:
      - boxes: 6
        ordered: true
        cost: [2 wood and 2 metal, 2 wood and 2 metal, 3 wood and 3 metal, 3 wood and 3 metal,
          4 wood and 4 metal, 5 wood and 5 metal]
        gain: [boost 1 wood production]
        fame: [2, 4, 6, 8, 10, 12]
        rewards:
          1: [{do: boost, target: {produces: wood, in_play: true}}]
          2: [{do: boost, target: {produces: wood, in_play: true}}]
          3: [{do: boost, target: {produces: wood, in_play: true}}]
          4: [{do: boost, target: {produces: wood, in_play: true}}]
          5: [{do: boost, target: {produces: wood, in_play: true}}]
          6: [{do: boost, target: {produces: wood, in_play: true}}]
