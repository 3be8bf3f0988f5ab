number: 12
stages:
  - stage: 1
    name: Battling the Pagans
    tags: [adventure]
    permanent: true
    effects:
      - type: passive
        does: Pay 2 swords for 1 mark. With every box marked, flip this card.
        steps: [{do: mark, count: 1}]
      - type: forced
        does: 'When a round ends: 1 card that produces swords has all its sword production crossed out.'
        when: end_of_round
        steps: [{do: cross_out, crosses: production, whole: true, target: {produces: sword, in_play: true}}]
    turns_to: [4]
    tracks: [{boxes: 8, cost: [2 swords], complete: [{do: turn, stage: 4}]}]
  - stage: 4
    name: Brazen Oracle
    tags: [item]
    effects:
      - type: activated
        does: Discard 1 person, then either gain 2 resources of your choice or upgrade that person at no cost.
        steps:
          - do: choose
            text: What does the oracle give?
            branches:
              - {label: 2 resources}
              - label: a free upgrade of that person
                steps: [{do: upgrade, target: {tags: [person], in_play: true, cost: true}}]
    rulings:
      - The person needs an upgrade box of its own. This is an upgrade, so it ends the turn.
