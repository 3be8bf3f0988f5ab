number: 18
skull: true
stages:
  - stage: 1
    name: Enemy Archer
    tags: [enemy]
    negative: true
    fame: -3
    effects:
      - type: forced
        does: On being played, it brings the deck's top 2 cards into play.
      - type: activated
        does: 'Pay 3 swords: it is defeated and undiscovered.'
        steps: [{do: undiscover}]
      - type: forced
        does: 'End of turn, with another enemy in play: the deck''s top card, if friendly, has 1 production or
          1 activated effect crossed out.'
        steps:
          - do: choose
            text: What is crossed out on the top card?
            branches:
              - label: 1 production
                steps:
                  - do: cross_out
                    crosses: production
                    target: {friendly: true, produces: any, in_play: true}
              - label: 1 activated effect
                steps: [{do: cross_out, crosses: effect, target: {friendly: true, in_play: true}}]
    defeat: [{do: undiscover}]
    keywords: [Defeat, Undiscover]
