number: 38
skull: true
stages:
  - stage: 1
    name: Rats
    tags: [enemy]
    negative: true
    fame: -2
    effects:
      - type: forced
        does: On being played, it brings the deck's top 3 cards into play.
      - type: forced
        does: 'End of turn: either 2 persons are discarded or this card flips.'
        steps:
          - do: choose
            text: What do the rats do?
            branches:
              - {label: 2 persons are discarded}
              - {label: this card flips, steps: [{do: turn, stage: 4}]}
    turns_to: [4]
  - stage: 4
    name: Famine
    tags: [event]
    negative: true
    fame: -2
    stays_in_play: true
    effects:
      - type: forced
        does: 'End of round: either cross out 7 coin production in all, or destroy 2 cards that are persons or
          livestock. Afterwards destroy this card.'
        when: end_of_round
        steps:
          - do: choose
            text: What does the famine take?
            branches:
              - label: 7 coin production
                steps:
                  - do: cross_out
                    crosses: production
                    resource: coin
                    count: 7
                    target: {produces: coin, in_play: true, in_full: true}
              - label: 2 persons or livestock
                steps: [{do: destroy, target: {tags: [person, livestock], count: 2, in_play: true}}]
          - {do: destroy}
    keywords: [Destroy]
