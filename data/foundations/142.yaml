number: 142
stages:
  - stage: 1
    name: Tinker
    tags: [person]
    produces: [{science: 1}]
    effects:
      - type: passive
        does: Pay 4 coins for 1 mark. With every box marked, this card flips.
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    tracks: [{boxes: 5, cost: [4 coins], complete: [{do: turn, stage: 4}]}]
  - stage: 4
    name: Thinker
    tags: [person]
    produces: [{science: 2}]
    effects:
      - type: activated
        does: 'Make 1 mark and pick one: discover 1 of 151 to 156 (inventions); or a card whose production is
          below 3 has 1 production boosted; or 2 cards of your choice are played from the discard pile.'
        bonus: true
        steps:
          - {do: mark, count: 1}
          - do: choose
            text: What does the mark give?
            branches:
              - {label: an invention, steps: [{do: discover, cards: [151-156], count: 1}]}
              - label: a boost
                steps: [{do: boost, target: {produces: any, most_production: 2, cost: true, in_play: true}}]
              - {label: 2 cards from the discard pile}
    leads_to: [151, 152, 153, 154, 155, 156]
    tracks: [{boxes: 10}]
