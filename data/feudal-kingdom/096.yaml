number: 96
stages:
  - stage: 1
    name: Alchemist
    tags: [person]
    effects:
      - type: activated
        does: 'Pay 2 coins: turn this card to whichever stage you like.'
        steps:
          - do: choose
            text: Which potion?
            branches:
              - {label: strength, steps: [{do: turn, stage: 2}]}
              - {label: healing, steps: [{do: turn, stage: 3}]}
              - {label: love, steps: [{do: turn, stage: 4}]}
    turns_to: [2, 3, 4]
  - stage: 2
    name: Potion of Strength
    tags: [potion, item]
    effects:
      - type: activated
        does: Get 3 swords by resetting this card.
        steps: [{do: reset}]
    resets: true
  - stage: 3
    name: Healing Potion
    tags: [potion, item]
    effects:
      - type: optional
        does: If a person would be discarded, this card may be reset in place of that discard.
        steps: [{do: reset}]
    resets: true
  - stage: 4
    name: Love Potion
    tags: [potion, item]
    effects:
      - type: activated
        does: Get 5 goods by resetting this card.
        steps: [{do: reset}]
    resets: true
