number: 135
choose_side: true
stages:
  - stage: 1
    name: Baron Arion
    tags: [person]
    fame: -2
    effects:
      - type: activated
        does: 'With a negative card in play: gain 3 resources of your choice.'
  - stage: 4
    name: Windermere Estate
    tags: [land]
    produces: [{coin: 2, wood: 2, stone: 2, metal: 2}]
    fame: 2
    stays_in_play: true
    effects:
      - type: forced
        does: Any land that gets played is discarded.
