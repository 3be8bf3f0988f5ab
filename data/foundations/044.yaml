number: 44
skull: true
stages:
  - stage: 1
    name: Lightning Strike
    tags: [event]
    negative: true
    effects:
      - type: forced
        does: 'On being played: either discard the deck''s top 3 cards or destroy 1 person in play. Destroying
          a person flips this card.'
        steps:
          - do: choose
            text: Where does the lightning strike?
            branches:
              - {label: 3 cards are discarded}
              - label: 1 person is destroyed
                steps:
                  - do: destroy
                    only_if: {cards: {tags: [person]}}
                    target: {tags: [person], in_play: true, in_full: true}
                    then: [{do: turn, stage: 4}]
    turns_to: [4]
    keywords: [Destroy]
  - stage: 4
    name: The Chosen One
    tags: [person]
    fame: 2
    effects:
      - type: forced
        does: On being picked in a purge, it removes 1 other non-permanent card that was picked earlier.
    in_purge: {spares: 1, earlier: true}
    keywords: [Purge]
    rulings:
      - The card that it removes leaves the purge and stays in your kingdom.
