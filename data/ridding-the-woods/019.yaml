number: 19
stages:
  - stage: 1
    name: Rebellious Monk
    tags: [enemy]
    negative: true
    fame: -2
    effects:
      - type: forced
        does: On being played, it blocks 3 friendly cards of your choice.
      - type: time
        does: 'Pay 4 goods: this card flips.'
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
    keywords: [Block]
    rulings:
      - The card does not call this a defeat, so effects that defeat an enemy do nothing to him.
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
