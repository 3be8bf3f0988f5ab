number: 43
printed_titles: [Large Cargo, Henchmen, Reinforced Ship, Compass]
stages:
  - stage: 1
    name: Pirate Bay
    tags: [event]
    permanent: true
    negative: true
    effects:
      - type: time
        does: 'Destroy 1 card in play for a discovery: a person gives 151 (Large Cargo); a cargo gives 152 or
          153 (Henchmen); a Reinforced Ship gives 154 (Compass).'
        steps:
          - do: choose
            text: What do you destroy?
            branches:
              - label: a person
                steps: [{do: destroy, target: {tags: [person], cost: true, in_play: true}}, {do: discover, cards: [151]}]
              - label: a cargo
                steps:
                  - {do: destroy, target: {tags: [cargo], cost: true, in_play: true}}
                  - {do: discover, cards: [152, 153], count: 1}
              - label: a Reinforced Ship
                steps:
                  - {do: destroy, target: {titles: [Reinforced Ship], cost: true, in_play: true}}
                  - {do: discover, cards: [154]}
      - type: forced
        does: When the round ends, destroy this card.
        when: end_of_round
        steps: [{do: destroy}]
    leads_to: [151, 152, 153, 154]
    keywords: [Destroy]
