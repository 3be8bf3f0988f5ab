number: 33
skull: true
stages:
  - stage: 1
    name: Cursed Lands
    tags: [event]
    permanent: true
    negative: true
    holds: 3
    upgrades: [{to: 4, also: 20 resources of any kinds}]
    effects:
      - type: forced
        does: On discovery it blocks 3 lands picked at random, which stay blocked until this card is upgraded.
        when: revealed
        steps:
          - {do: remind, text: 'Pick 3 lands at random, and keep them blocked until the curse is upgraded.'}
    keywords: [Block]
  - stage: 4
    name: Haunted Souls
    tags: [event]
    permanent: true
    negative: true
    holds: 3
    effects:
      - type: forced
        does: 'Start of round: 3 persons picked at random are blocked. Single use; cross this effect out.'
        when: start_of_round
        once: true
        steps: [{do: remind, text: 'Pick 3 persons at random, and keep them blocked until they are freed.'}]
      - type: time
        does: Free 1 blocked person by discarding 2 persons. Freeing the last one destroys this card.
        steps: [{do: destroy, optional: true, text: 'Was that the last blocked person?'}]
    keywords: [Block, Destroy]
