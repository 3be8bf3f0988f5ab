number: 33
stages:
  - stage: 1
    name: Lots of Rats
    tags: [event]
    negative: true
    effects:
      - type: forced
        does: 'On being played: 1 cargo in play gets 1 mark, which yields no resources.'
        steps: [{do: mark, count: 1, target: {tags: [cargo], optional: true, in_play: true}}]
      - type: time
        does: Flip this card by discarding 2 persons.
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
  - stage: 4
    name: Rats
    tags: [event]
    negative: true
    effects:
      - type: forced
        does: 'On being played: 1 cargo in play gets 1 mark, which yields no resources.'
        steps: [{do: mark, count: 1, target: {tags: [cargo], optional: true, in_play: true}}]
      - type: time
        does: Destroy this card by discarding 2 persons.
        steps: [{do: destroy}]
    keywords: [Destroy]
