number: 54
stages:
  - stage: 1
    name: Reef of Despair
    tags: [obstacle]
    negative: true
    stays_in_play: true
    effects:
      - type: forced
        does: When the round ends, 1 ship in your deck is destroyed and this card then flips.
        when: end_of_round
        steps: [{do: destroy, target: {tags: [ship]}}, {do: turn, stage: 4}]
    turns_to: [4]
  - stage: 4
    name: Shipwreck
    tags: [structure]
    effects:
      - type: activated
        does: Discard 1 person for 1 mark. With every box marked, destroy this card.
        steps: [{do: mark, count: 1}]
    tracks:
      - boxes: 6
        cost: [discard 1 person]
        gain: [2 wood, 2 wood, 2 wood, 2 coins, 2 goods, 2 metal]
        complete: [{do: destroy}]
    keywords: [Destroy]
