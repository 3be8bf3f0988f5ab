number: 45
choose_side: true
stages:
  - stage: 1
    name: Cursed Dubloon
    tags: [item]
    negative: true
    effects:
      - type: forced
        does: Every gain of coins, whatever the amount, makes you discard 1 friendly card from play.
    rulings:
      - Cards produce one at a time, so each card that produces coins is a separate gain and costs its own discard.
  - stage: 4
    name: Blood Curse
    tags: [event]
    negative: true
    effects:
      - type: forced
        does: Advancing plays 4 cards rather than 2.
