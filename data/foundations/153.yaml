number: 153
stages:
  - stage: 1
    name: Crane Construction
    permanent: true
    effects:
      - type: time
        does: Mark 1 box, in any order, by paying its cost.
        steps: [{do: mark, count: 1}]
      - type: passive
        does: With every box marked, this card may be flipped.
        only_if: {marks: 5}
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
    tracks: [{boxes: 5, cost: [4 coins, 3 metal, 2 science and 2 wood, 1 science and 2 metal, 4 stone]}]
  - stage: 4
    name: Crane
    tags: [building, invention]
    equip: [land]
    fame: 5
    effects:
      - type: passive
        does: 'While equipped: a building''s upgrade is 2 resources cheaper.'
      - type: optional
        does: 'While equipped, on upgrading a building: it goes under the deck rather than to the discard
          pile.'
    keywords: [Equip]
