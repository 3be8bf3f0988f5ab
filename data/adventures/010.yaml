number: 10
printed_titles: [Ship Wreck, Ancient]
stages:
  - stage: 1
    name: Lorelei
    tags: [enemy, adventure]
    permanent: true
    negative: true
    effects:
      - type: forced
        does: 'On its discovery: discover 18 and 19 (2 ship wrecks) too.'
        when: revealed
        steps: [{do: discover, cards: [18, 19]}]
      - type: forced
        does: Each turn, the first person played is discarded.
      - type: passive
        does: Discard as many persons or seafaring cards as you like, for 1 mark each. With every box marked,
          flip this card.
        steps: [{do: mark, most: 16}]
    turns_to: [4]
    leads_to: [18, 19]
    tracks: [{boxes: 16, cost: [1 person or seafaring], complete: [{do: turn, stage: 4}]}]
    rulings:
      - The card prints no defeat, so effects that defeat an enemy do nothing to her. A card that is both a
        person and seafaring gives 1 mark.
  - stage: 3
    name: Cave of 7 Sleepers
    tags: [land]
    effects:
      - type: destroy
        does: By discarding 2 persons, discover both 20 (Ancient) and 21 (ship).
        steps: [{do: destroy}, {do: discover, cards: [20, 21]}]
    leads_to: [20, 21]
  - stage: 4
    name: Mysterious Cave
    tags: [land]
    upgrades: [{to: 3, cost: {seafaring: 1, person: 2}}]
    rulings:
      - A card that is both a person and seafaring pays for only one part of the cost. One that counts as 2
        persons pays for both persons.
