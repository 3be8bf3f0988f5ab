number: 156
choose_side: true
stages:
  - stage: 1
    name: Children's Toy
    tags: [item, invention]
    equip: [person]
    fame_rule: {count: marks}
    effects:
      - type: optional
        does: 'While equipped, at the end of the turn: make 1 mark.'
        steps: [{do: mark, count: 1}]
    tracks: [{boxes: 30}]
    keywords: [Equip]
    rulings:
      - Its fame counts whether it is equipped or not.
  - stage: 4
    name: Painted Model
    tags: [item, invention]
    equip: [person]
    equipped_produces: [{goods: 1, science: 1}]
    keywords: [Equip]
