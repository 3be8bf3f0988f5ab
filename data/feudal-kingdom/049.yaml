number: 49
printed_titles: [Stone Bridge, Castle, Diamond Mine, Temple]
stages:
  - stage: 1
    name: Royal Architect
    tags: [person]
    produces: [{stone: 1}]
    upgrades: [{to: 4, also: destroy Stone Bridge, destroys: {titles: [Stone Bridge], in_play: true}}]
    effects:
      - type: activated
        does: 'Pick one: destroy a Castle in play and discover 123; a Diamond Mine in play and discover 124; or
          a Temple in play and discover 125.'
        steps:
          - do: choose
            text: What do you destroy?
            branches:
              - label: a Castle
                steps: [{do: destroy, target: {titles: [Castle], cost: true, in_play: true}}, {do: discover, cards: [123]}]
              - label: a Diamond Mine
                steps:
                  - {do: destroy, target: {titles: [Diamond Mine], cost: true, in_play: true}}
                  - {do: discover, cards: [124]}
              - label: a Temple
                steps: [{do: destroy, target: {titles: [Temple], cost: true, in_play: true}}, {do: discover, cards: [125]}]
    leads_to: [123, 124, 125]
    keywords: [Destroy]
  - stage: 4
    name: Bridge of Marvel
    tags: [building]
    fame: 15
