number: 26
stages:
  - stage: 1
    name: Keeper of Secrets
    tags: [enemy]
    negative: true
    effects:
      - type: forced
        does: 'On being played: every other card in play is discarded; afterwards rotate this card.'
        steps: [{do: turn, stage: 2}]
    turns_to: [2]
  - stage: 2
    name: The Chase
    tags: [event]
    negative: true
    effects:
      - type: activated
        does: Mark the leftmost free green box by discarding 6 friendly cards.
        steps: [{do: mark, count: 1, track: green}]
      - type: forced
        does: When a turn ends, mark 1 red box.
        steps: [{do: mark, count: 1, track: red}]
    turns_to: [3]
    tracks:
      - name: green
        boxes: 3
        ordered: true
        cost: [6 friendly cards]
        gain: ['', '', flip this card]
        complete: [{do: turn, stage: 3}]
      - {name: red, boxes: 3, ordered: true, gain: ['', '', destroy this card], complete: [{do: destroy, by_negative: true}]}
    keywords: [Destroy]
    rulings:
      - Using the first effect discards it, so no red box is marked in that turn.
  - stage: 3
    name: Ether Connector
    tags: [artifact]
    permanent: true
    fame: 10
    effects:
      - type: text
        does: Nothing can destroy this card.
    indestructible: true
    keywords: [Destroy]
