number: 143
stages:
  - stage: 1
    name: Simple Workshop
    tags: [building]
    produces: [{goods: 1}]
    upgrades: [{to: 2, cost: {wood: 2, metal: 2}}]
  - stage: 2
    name: Scientific Workshop
    tags: [building]
    produces: [{science: 1, goods: 1}]
    fame: 2
    upgrades: [{to: 3, cost: {wood: 2, metal: 2, science: 2}}]
  - stage: 3
    name: Inventor Workshop
    tags: [building, invention]
    fame_rule: {count: tag, of: invention, each: 2}
    effects:
      - type: activated
        does: Make 1 mark by discarding 1 person that produces science or goods.
        steps: [{do: mark, count: 1}]
      - type: text
        does: You may treat it as 1 invention per mark.
    tracks: [{boxes: 7, cost: [1 person that produces science or goods]}]
    counts_as_per_mark: invention
    rulings:
      - It may be one invention for each of its marks. With no mark, its banner still makes it one.
