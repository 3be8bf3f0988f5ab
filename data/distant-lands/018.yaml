number: 18
choose_side: true
stages:
  - stage: 1
    name: Royal Ship
    tags: [seafaring, ship]
    produces: [{coin: 1}]
    effects:
      - type: passive
        does: The voyage to the distant lands may carry 1 more person.
    extra_crew: 1
    rulings:
      - It applies while the voyage's deck is formed, although the card is not in play then.
      - It covers the outward voyage only, not the return.
  - stage: 4
    name: Cargo Ship
    tags: [seafaring, ship]
    produces: [{goods: 1}]
    effects:
      - type: optional
        does: 'On being played: take at most 2 cargo out of the discard pile and play them.'
    rulings: [Using the effect does not discard this card.]
