number: 31
stages:
  - stage: 1
    name: Weather Mage
    tags: [person, elder, mage]
    effects:
      - type: time
        does: Mark the next box, in reading order.
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    tracks:
      - boxes: 9
        ordered: true
        gain: ['', '', flip this card, '', '', flip this card, '', '', flip this card]
        rewards: {3: [{do: turn, stage: 4}], 6: [{do: turn, stage: 4}], 9: [{do: turn, stage: 4}]}
  - stage: 4
    name: Weather Mage
    tags: [person, elder, mage]
    effects:
      - type: activated
        does: 'Reset it: 1 event in play is destroyed.'
        steps: [{do: destroy, target: {tags: [event], cost: true, in_play: true}}, {do: reset}]
    resets: true
    keywords: [Destroy]
