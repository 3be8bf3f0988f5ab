number: 2
printed_titles: [Shipwright]
stages:
  - stage: 1
    name: Beach
    tags: [land]
    produces: [{coin: 1}]
    upgrades: [{to: 2, cost: {wood: 3}}, {to: 4, cost: {wood: 2, stone: 2}}]
  - stage: 2
    name: Shipyard
    tags: [building]
    effects:
      - type: activated
        does: Discover 97 (shipwright).
        steps: [{do: discover, cards: [97]}]
      - type: destroy
        does: One ship in play gets 2 resource stickers of your choice as production.
        steps:
          - do: sticker
            stickers: [[1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5, 6]]
            target: {tags: [ship], cost: true, in_play: true}
          - {do: destroy}
    leads_to: [97]
  - stage: 3
    name: Loading Dock
    tags: [building]
    produces: [{goods: 2}]
    fame: 4
    effects:
      - type: activated
        does: Every cargo in play or in the discard pile gets 1 mark.
        steps: [{do: mark, count: 1, target: {tags: [cargo], called: cargo in play or in the discard pile, every: true, optional: true, in_play: true}}]
  - stage: 4
    name: Harbour
    tags: [building]
    produces: [{goods: 1}]
    fame: 2
    upgrades: [{to: 3, cost: {wood: 2}}]
    effects:
      - type: time
        does: Discover 103, 104, 105 and 106 (4 cargo).
        steps: [{do: discover, cards: [103, 104, 105, 106]}]
    leads_to: [103, 104, 105, 106]
