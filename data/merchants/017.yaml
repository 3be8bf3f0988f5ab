number: 17
stages:
  - stage: 1
    name: Shoemaking
    permanent: true
    fame_rule: {count: highest_box}
    effects:
      - type: time
        does: Mark the leftmost empty box by paying the resources that it shows; 1 person in play has its
          production boosted.
        steps: [{do: mark, count: 1}]
    tracks:
      - boxes: 6
        ordered: true
        cost: [2 coins and 2 wood, 2 coins and 2 wood, 3 coins and 3 wood, 3 coins and 3 wood,
          4 coins and 4 wood, 4 coins and 4 wood]
        gain: [boost 1 person in play]
        fame: [1, 2, 3, 5, 7, 10]
        rewards:
          1: [{do: boost, target: {tags: [person], produces: any, in_play: true}}]
          2: [{do: boost, target: {tags: [person], produces: any, in_play: true}}]
          3: [{do: boost, target: {tags: [person], produces: any, in_play: true}}]
          4: [{do: boost, target: {tags: [person], produces: any, in_play: true}}]
          5: [{do: boost, target: {tags: [person], produces: any, in_play: true}}]
          6: [{do: boost, target: {tags: [person], produces: any, in_play: true}}]
