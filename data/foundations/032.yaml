number: 32
skull: true
stages:
  - stage: 1
    name: Jaguar
    tags: [enemy]
    negative: true
    effects:
      - type: forced
        does: On being played, it has 2 production crossed out among the cards in play.
        steps: [{do: cross_out, crosses: production, count: 2, target: {produces: any, in_play: true}}]
      - type: activated
        does: Pay 2 swords for 1 mark. With every box marked, it is defeated and flips.
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    defeat: [{do: turn, stage: 4}]
    tracks: [{boxes: 2, cost: [2 swords], complete: [{do: turn, stage: 4}]}]
    keywords: [Defeat]
  - stage: 4
    name: Enraged Jaguar
    tags: [enemy]
    negative: true
    effects:
      - type: forced
        does: 'On being played: either 1 person is destroyed or 3 persons are discarded.'
        steps:
          - do: choose
            text: What does the jaguar take?
            branches:
              - {label: 3 persons are discarded}
              - label: 1 person is destroyed
                steps:
                  - do: destroy
                    only_if: {cards: {tags: [person]}}
                    target: {tags: [person], in_play: true, in_full: true}
      - type: activated
        does: 'Pay 3 swords: it is defeated and destroyed.'
        steps: [{do: destroy}]
    defeat: [{do: destroy}]
    keywords: [Defeat, Destroy]
