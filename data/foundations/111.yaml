number: 111
printed_titles: [Golden Pillar, Pillar Hall]
stages:
  - stage: 1
    name: Dreamer
    tags: [person]
    effects:
      - type: time
        does: Pay 2 coins and 2 goods for 1 mark. With both boxes marked, this card flips.
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    tracks: [{boxes: 2, cost: [2 coins and 2 goods], complete: [{do: turn, stage: 4}]}]
  - stage: 4
    name: Architect
    tags: [person, lady]
    produces: [{stone: 1}]
    fame: 7
    effects:
      - type: time
        does: Discover one of 116, 117, 118 and 119 (Golden Pillar projects).
        steps: [{do: discover, cards: [116, 117, 118, 119], count: 1, in_order: true}]
      - type: time
        does: Discover 120 (Pillar Hall).
        steps: [{do: discover, cards: [120]}]
      - type: optional
        does: 'On upgrading a building: that building goes on top of the deck.'
    leads_to: [116, 117, 118, 119, 120]
