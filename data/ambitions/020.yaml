number: 20
skull: true
stages:
  - stage: 1
    name: Troublemaker
    tags: [enemy, person]
    negative: true
    produces: [{sword: 3}]
    fame: -4
    effects:
      - type: forced
        does: When a person that produces fewer swords than it (0 included) is in play with it, the two are
          discarded.
      - type: activated
        does: 'Cross out 1 of its sword productions by discarding a person that produces at least as many
          swords.'
        steps: [{do: cross_out, crosses: production, resource: sword}]
      - type: forced
        does: 'With no sword production left, it is defeated: flip this card.'
        when: crossed
        unless: {itself: {produces: sword}}
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
    defeat: [{do: turn, stage: 4}]
    keywords: [Defeat]
  - stage: 4
    name: Citizen
    tags: [person, disciple]
    stays_in_play: true
