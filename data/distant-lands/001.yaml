number: 1
printed_titles: [Shipwright]
stages:
  - stage: 1
    name: Coastline
    tags: [land]
    produces: [{coin: 1}]
    upgrades: [{to: 2, cost: {coin: 2}}, {to: 4, cost: {wood: 3}}]
  - stage: 2
    name: Coral Reef
    tags: [land]
    produces: [{coin: 1, goods: 1}]
    effects:
      - type: activated
        does: 'Reset it: gain 3 resources of your choice.'
        steps: [{do: reset}]
    resets: true
  - stage: 4
    name: Shipyard
    tags: [building]
    effects:
      - type: activated
        does: 'Reset it: discover 94 (shipwright).'
        steps: [{do: discover, cards: [94]}, {do: reset}]
      - type: activated
        does: 'Reset it and make 1 mark: one ship in play gets 1 resource sticker of your choice as production.'
        steps:
          - {do: mark, count: 1}
          - {do: sticker, stickers: [[1, 2, 3, 4, 5, 6]], target: {tags: [ship], cost: true, in_play: true}}
          - {do: reset}
    resets: true
    leads_to: [94]
    tracks: [{boxes: 4}]
    rulings: ['With no box left to mark, the second effect is unusable.']
