number: 8
stages:
  - stage: 1
    name: Fountain of Youth
    tags: [adventure]
    permanent: true
    effects:
      - type: forced
        does: 'On its discovery: discover 17 (Eustace) too.'
        when: revealed
        steps: [{do: discover, cards: [17]}]
      - type: passive
        does: Make 1 mark by discarding 2 persons and 3 resources of one kind. With every box marked, flip
          this card.
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    leads_to: [17]
    tracks: [{boxes: 8, cost: [2 persons and 3 resources of one kind], complete: [{do: turn, stage: 4}]}]
  - stage: 4
    name: Elixir of Eternal Life
    tags: [item]
    permanent: true
    effects:
      - type: optional
        does: Any time a person would be purged, 1 mark here stops that.
        steps: [{do: mark, count: 1}]
    tracks: [{boxes: 4, ordered: true, gain: ['', '', '', destroy this card], complete: [{do: destroy}]}]
    shields: {cards: {tags: [person], among: all}, when: [purged]}
    keywords: [Destroy, Purge]
    rulings:
      - A person who is saved adds no fame to the purge, and no other card is picked in their place.
