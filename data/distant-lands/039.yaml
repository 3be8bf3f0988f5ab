number: 39
stages:
  - stage: 1
    name: Man Overboard!
    tags: [event]
    negative: true
    stays_in_play: true
    effects:
      - type: forced
        does: 'On being played: it blocks 1 person of your choice; with no person in play, it is discarded.'
      - type: time
        does: Discard this card by discarding 1 ship and 2 persons.
      - type: forced
        does: When the round ends, the person it blocks is destroyed; if that happens, flip this card.
        when: end_of_round
        steps:
          - do: destroy
            target: {tags: [person], optional: true, in_play: true}
            text: the person that it blocks
            then: [{do: turn, stage: 4}]
    turns_to: [4]
    keywords: [Block]
  - stage: 4
    name: Mourning
    tags: [event]
    negative: true
    effects:
      - type: forced
        does: 'On being played: discard 1 person; if one was discarded, mark the leftmost free box.'
        steps: [{do: mark, count: 1}]
    tracks:
      - boxes: 4
        ordered: true
        gain: ['', '', '', destroy this card]
        complete: [{do: destroy}]
    keywords: [Destroy]
