number: 57
stages:
  - stage: 1
    name: Assassin
    tags: [enemy]
    negative: true
    effects:
      - type: forced
        does: The next person played is destroyed; when that happens, this card flips.
        steps: [{do: destroy, target: {tags: [person], in_play: true}, then: [{do: turn, stage: 4}]}]
      - type: activated
        does: 'Pay 3 swords: this card is defeated and flips.'
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
    defeat: [{do: turn, stage: 4}]
    keywords: [Defeat, Destroy]
    rulings:
      - Of 2 persons played together, you pick the one that is destroyed. Passing discards it with no harm
        done.
  - stage: 4
    name: Enemy Soldier
    tags: [enemy]
    negative: true
    fame: -2
    stays_in_play: true
    effects:
      - type: forced
        does: On being played, it blocks one building or land in play.
      - type: forced
        does: When the round ends, any card that it blocks is destroyed.
        when: end_of_round
        steps:
          - do: destroy
            target: {tags: [building, land], optional: true, in_play: true}
            text: the card that it blocks
      - type: activated
        does: 'Pay 2 swords: this card is defeated and destroyed.'
        steps: [{do: destroy}]
    defeat: [{do: destroy}]
    keywords: [Block, Defeat, Destroy]
