number: 3
stages:
  - stage: 1
    name: Spices
    tags: [item]
    produces: [{goods: 1}]
    effects:
      - type: activated
        does: 'Discard 1 person: turn this card to a stage of your choice.'
        steps:
          - do: choose
            text: Which spice does it become?
            branches:
              - {label: Cummin, steps: [{do: turn, stage: 2}]}
              - {label: Coriander, steps: [{do: turn, stage: 3}]}
              - {label: Turmeric, steps: [{do: turn, stage: 4}]}
    turns_to: [2, 3, 4]
    rulings:
      - No arrow is printed. Any of the other three stages may be chosen, those on the back too.
  - stage: 2
    name: Cummin
    tags: [item]
    effects:
      - type: activated
        does: 'Make 1 mark: take 3 coins. With every box marked, reset this card.'
        steps: [{do: mark, count: 1}]
    resets: true
    tracks: [{boxes: 4, complete: [{do: reset}]}]
  - stage: 3
    name: Coriander
    tags: [item]
    effects:
      - type: activated
        does: 'Make 1 mark: take the resources that 1 person produces. With every box marked, reset this
          card.'
        steps: [{do: mark, count: 1}]
    resets: true
    tracks: [{boxes: 4, complete: [{do: reset}]}]
  - stage: 4
    name: Turmeric
    tags: [item]
    effects:
      - type: activated
        does: 'Make 1 mark: carry out an activated or time effect of 1 person in play. With every box marked,
          reset this card.'
        steps: [{do: mark, count: 1}]
    resets: true
    tracks: [{boxes: 4, complete: [{do: reset}]}]
