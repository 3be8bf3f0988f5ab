number: 27
printed_titles: [Ring]
stages:
  - stage: 1
    name: Young Apprentice
    tags: [person]
    effects:
      - type: passive
        does: Nothing can destroy it as long as Merlin has not been destroyed.
      - type: forced
        does: 'When it and Merlin are both in play: discard the two and make 1 mark. With every box marked,
          rotate this card.'
        only_if: {cards: {cards: [4]}}
        steps: [{do: mark, count: 1}]
    turns_to: [2]
    tracks: [{boxes: 3, complete: [{do: turn, stage: 2}]}]
    lives_while: {card: 4}
    keywords: [Destroy]
  - stage: 2
    name: Adept Apprentice
    tags: [person]
    produces: [{sword: 1, goods: 1}]
    effects:
      - type: time
        does: Discover 26 (Ring).
        steps: [{do: discover, cards: [26]}]
      - type: passive
        does: Nothing can destroy it as long as Merlin has not been destroyed.
      - type: forced
        does: 'When it and Merlin are both in play: discard the two and make 1 mark. With every box marked,
          flip this card.'
        only_if: {cards: {cards: [4]}}
        steps: [{do: mark, count: 1}]
    turns_to: [3]
    leads_to: [26]
    tracks: [{boxes: 3, complete: [{do: turn, stage: 3}]}]
    lives_while: {card: 4}
    keywords: [Destroy]
  - stage: 3
    name: Morgan le Fey
    tags: [enemy]
    negative: true
    effects:
      - type: passive
        does: Nothing can destroy it as long as Merlin has not been destroyed.
      - type: forced
        does: 'On being played: for each mark here, 1 card is discarded off the top of the deck.'
      - type: forced
        does: 'Any time it and Merlin are both in play: either make 1 mark or destroy the two.'
        only_if: {cards: {cards: [4]}}
        steps:
          - do: choose
            text: She meets Merlin. What happens?
            branches:
              - {label: mark a box, steps: [{do: mark, count: 1}]}
              - label: destroy them both
                steps:
                  - do: destroy
                    target: {cards: [4], among: all, every: true}
                    then: [{do: destroy}]
    tracks: [{boxes: 9, ordered: true, premarked: 1}]
    lives_while: {card: 4}
    keywords: [Destroy]
