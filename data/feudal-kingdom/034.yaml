number: 34
stages:
  - stage: 1
    name: Inventor
    tags: [person]
    fame_rule: {count: marks, each: 5}
    upgrades: [{to: 4, cost: {coin: 4}}]
    tracks: [{boxes: 3}]
  - stage: 4
    name: Inspired Inventor
    tags: [person]
    fame_rule: {count: marks, each: 5, stage: 1}
    effects:
      - type: activated
        does: 'Reset this card and mark 1 box of stage 1, if any is free. Then pick one: discover one of 97, 98
          or 99; or take 1 resource of your choice per marked box.'
        steps:
          - {do: reset}
          - {do: mark, count: 1, if_possible: true}
          - do: choose
            text: What does the inventor give you?
            branches:
              - {label: an invention, steps: [{do: discover, cards: [97, 98, 99], count: 1}]}
              - {label: resources}
    resets: true
    leads_to: [97, 98, 99]
