number: 9
skull: true
printed_titles: [Rats]
stages:
  - stage: 1
    name: Sewer
    tags: [building]
    negative: true
    effects:
      - type: passive
        does: The activated effects of Rats are unusable.
      - type: time
        does: 'Only once the Black Plague expansion is over: flip this card.'
        only_if: {after: 'fo:2'}
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
  - stage: 4
    name: Sewer
    tags: [building]
    fame: 2
    effects:
      - type: activated
        does: 'Discard 1 card of your choice: one in play, or the deck''s top card.'
