number: 80
stages:
  - stage: 1
    name: Pilgrimage
    permanent: true
    effects:
      - type: optional
        does: Ahead of a round, block as many persons as you like for that round; tally the total blocked by
          this.
        when: start_of_round
        meanwhile: [{do: tally}]
        steps:
          - do: tally
            optional: true
            text: Do you block any persons for this round?
      - type: forced
        does: As the round ends with the tally at 50 or more, flip this card.
        when: end_of_round
        only_if: {marks: 50}
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
    tally: true
    keywords: [Block]
  - stage: 4
    name: Devotion
    tags: [event]
    fame: 50
    effects:
      - type: activated
        does: 2 resources of your choice, for discarding 1 person.
