number: 5
choose_side: true
stages:
  - stage: 1
    name: Thule
    tags: [land]
    produces: [{coin: 1, wood: 1, stone: 1, metal: 1, sword: 1, goods: 1}]
  - stage: 4
    name: Garrisoned Border
    tags: [state]
    permanent: true
    fame: 5
    effects:
      - type: optional
        does: Any time a card would be destroyed, you may make 1 mark here in its place.
        steps: [{do: mark, count: 1}]
    tracks: [{boxes: 2}]
    shields: {cards: {among: all}, when: [destroyed], even_prices: true}
    keywords: [Destroy]
    rulings:
      - 'A purge is not stopped: the cards that answer one say so.'
      - Any other destruction is, even one that is an effect's price.
