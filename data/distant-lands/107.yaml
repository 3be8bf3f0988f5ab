number: 107
choose_side: true
stages:
  - stage: 1
    name: Bad Conscience
    tags: [event]
    negative: true
    effects:
      - type: forced
        does: 'On being played: your deck''s top card goes to the discard pile.'
  - stage: 4
    name: Indifference
    permanent: true
    negative: true
    fame: -15
