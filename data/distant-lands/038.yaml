number: 38
printed_titles: [Reinforced Ship]
stages:
  - stage: 1
    name: Repairs Needed
    tags: [event]
    negative: true
    effects:
      - type: time
        does: Mark the leftmost free green box (boxes 1-3) by discarding a Reinforced Ship, or else two persons.
        steps: [{do: mark, count: 1, track: green}]
      - type: forced
        does: When a turn ends, mark the leftmost free red box (boxes 4-6).
        steps: [{do: mark, count: 1, track: red}]
    turns_to: [4]
    tracks:
      - name: green
        boxes: 3
        ordered: true
        cost: [a Reinforced Ship or 2 persons]
        gain: ['', '', destroy this card]
        complete: [{do: destroy}]
      - name: red
        boxes: 3
        ordered: true
        gain: ['', '', flip this card]
        complete: [{do: turn, stage: 4}]
    keywords: [Destroy]
  - stage: 4
    name: Beyond Repair
    tags: [event]
    negative: true
    effects:
      - type: forced
        does: 'On being played: 1 ship, in play or in the discard pile, is destroyed; if one was, destroy this
          card too.'
        steps: [{do: destroy, target: {tags: [ship], in_play: true}, then: [{do: destroy}]}]
    keywords: [Destroy]
    rulings: [The destroyed card needs the ship tag; seafaring alone is not enough.]
