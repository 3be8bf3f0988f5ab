number: 55
stages:
  - stage: 1
    name: Sinking Debris
    tags: [cargo]
    effects:
      - type: activated
        does: Discard 1 person for 2 marks. With every box marked, destroy this card and discover 134 (Parrot).
        steps: [{do: mark, count: 2}]
      - type: forced
        does: When the turn ends, destroy this card.
        steps: [{do: destroy}]
    leads_to: [134]
    tracks:
      - boxes: 8
        gain: [1 coin, 1 coin, 1 coin, 1 coin, 1 wood, 1 wood, 1 wood, 1 wood]
        complete: [{do: destroy}, {do: discover, cards: [134]}]
    keywords: [Destroy]
    rulings:
      - It survives the turn only if it is discarded first, by its own effect or by other means; if it is destroyed
        at the turn's end, the Parrot is lost.
