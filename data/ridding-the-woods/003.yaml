number: 3
printed_titles: [Missionary]
stages:
  - stage: 1
    name: Bandit
    tags: [enemy]
    negative: true
    fame: -2
    effects:
      - type: forced
        does: 'On being played: every card that produces wood is discarded.'
      - type: time
        does: 'Pay 3 swords: this card is defeated and flips.'
        steps: [{do: turn, stage: 4}]
      - type: text
        does: A Missionary is able to flip this card.
    turns_to: [4]
    defeat: [{do: turn, stage: 4}]
    keywords: [Defeat]
  - stage: 4
    name: Prisoner
    tags: [state]
    negative: true
    fame: 2
    effects:
      - type: forced
        does: With 2 enemies in play, this card flips.
        steps: [{do: turn, stage: 1}]
      - type: passive
        does: Once the cards of a purge are chosen, at most 2 Prisoners join that purge as extras.
    turns_to: [1]
    in_purge: {joins: 2}
    keywords: [Purge]
