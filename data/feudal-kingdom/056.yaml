number: 56
stages:
  - stage: 1
    name: Plague
    tags: [event]
    negative: true
    fame: -2
    stays_in_play: true
    effects:
      - type: forced
        does: When the round ends, 2 persons of your choice in your kingdom are destroyed, and this card then
          flips.
        when: end_of_round
        steps: [{do: destroy, target: {tags: [person], count: 2}}, {do: turn, stage: 4}]
    turns_to: [4]
    keywords: [Destroy]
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
