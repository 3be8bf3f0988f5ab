number: 13
stages:
  - stage: 1
    name: The Pied Piper
    tags: [enemy, adventure]
    negative: true
    effects:
      - type: forced
        does: 'On being played: it blocks 1 person.'
      - type: forced
        does: 'At the end of a turn: either the blocked person is destroyed, or you pay 4 coins and mark the
          leftmost empty box.'
        steps:
          - do: choose
            text: Do you pay the piper?
            branches:
              - {label: pay 4 coins, steps: [{do: mark, count: 1}]}
              - label: lose the blocked person
                steps: [{do: destroy, text: the blocked person, target: {tags: [person], in_play: true}}]
    turns_to: [4]
    tracks:
      - boxes: 5
        ordered: true
        cost: [4 coins]
        gain: ['', '', '', '', flip this card]
        complete: [{do: turn, stage: 4}]
    keywords: [Block, Destroy]
  - stage: 4
    name: Hamelin
    tags: [land]
    produces: [{coin: 2, wood: 2, stone: 2}]
    fame: 11
    effects:
      - type: forced
        does: It is discarded any time there is a negative card in play.
    rulings:
      - A permanent card is never in play, so a negative one does not discard it.
