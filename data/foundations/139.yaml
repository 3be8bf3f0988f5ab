number: 139
stages:
  - stage: 1
    name: Grow Houses
    permanent: true
    fame_rule: {count: highest_box}
    effects:
      - type: time
        does: Mark the next box in order by destroying 1 person, building or land.
        steps:
          - do: destroy
            target: {tags: [person, building, land], cost: true, in_play: true}
            then: [{do: mark, count: 1}]
      - type: passive
        does: With every box marked, this card may be flipped.
        only_if: {marks: 8}
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
    tracks:
      - boxes: 8
        ordered: true
        cost: ['destroy 1 person, building or land']
        fame: [5, 10, 15, 20, 30, 40, 50, 70]
    keywords: [Destroy]
  - stage: 4
    name: Liberation
    permanent: true
    fame: 200
    effects:
      - type: forced
        does: 'At the end of the round: every card in play whose production is at least 6 is destroyed.'
        when: end_of_round
        steps: [{do: destroy, target: {least_production: 6, every: true, optional: true, in_play: true}}]
      - type: forced
        does: 'On being purged: 2 negative cards that are not permanent are destroyed.'
        when: purged
        steps: [{do: destroy, target: {friendly: false, count: 2}}]
    keywords: [Destroy, Purge]
    rulings:
      - It names no place, so it takes the cards that are in play as the round ends.
