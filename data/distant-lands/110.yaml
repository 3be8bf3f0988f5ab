number: 110
printed_titles: [Burning Ship]
stages:
  - stage: 1
    name: Fire
    tags: [event]
    negative: true
    stays_in_play: true
    effects:
      - type: forced
        does: As the round ends, 1 friendly card is destroyed; after that, flip this card.
        when: end_of_round
        steps: [{do: destroy, target: {friendly: true, in_play: true}}, {do: turn, stage: 4}]
    turns_to: [4]
    keywords: [Destroy]
  - stage: 4
    name: Final Fire
    tags: [event]
    negative: true
    effects:
      - type: forced
        does: 'On being played: destroy this card. Should Burning Ship still exist, it is destroyed too, and so
          is one more friendly card that you pick from play.'
        steps:
          - {do: destroy}
          - do: destroy
            target: {titles: [Burning Ship], among: all, every: true}
            then: [{do: destroy, target: {friendly: true, in_play: true}}]
    keywords: [Destroy]
