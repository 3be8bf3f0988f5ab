number: 27
stages:
  - stage: 1
    name: Passenger List
    tags: [item]
    upgrades: [{to: 2}, {to: 4}]
  - stage: 2
    name: Madman
    tags: [person]
    produces: [{wood: 1}]
    upgrades: [{to: 3}]
  - stage: 3
    name: Ferryman
    tags: [person, seafaring]
    produces: [{wood: 1}]
    fame: 4
    effects:
      - type: activated
        does: The deck's top card goes to the discard pile.
  - stage: 4
    name: Adventurer
    tags: [person]
    stays_in_play: true
    effects:
      - type: activated
        does: The deck's top card is discarded; either produce with it or use its activated or time effect.
    keywords: [Passive Effect, Time Effect]
    rulings:
      - Using her effect discards her, although she otherwise stays in play.
      - A time effect used this way still ends the turn.
