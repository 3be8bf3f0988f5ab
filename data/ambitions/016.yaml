number: 16
skull: true
stages:
  - stage: 1
    name: Fell Smoke
    tags: [event]
    negative: true
    effects:
      - type: forced
        does: 'On being played: of the buildings in play, the one that produces most (1 or more) gets sticker
          66. If one got it, flip this card.'
        steps:
          - do: sticker
            stickers: [[66]]
            text: the building that produces most
            target: {tags: [building], produces: any, in_play: true}
            then: [{do: turn, stage: 4}]
    turns_to: [4]
    stickers: [66]
    rulings:
      - Sticker 66 gives nothing that is counted here. If yours changes production or fame, correct the card
        that gets it.
  - stage: 4
    name: Pollution
    tags: [event]
    negative: true
    fame_rule: {count: production, of: any, tagged: building, each: -1}
    effects:
      - type: activated
        does: Destroy this card by destroying 1 building in play whose production is at least 3.
        steps:
          - {do: destroy, target: {tags: [building], least_production: 3, in_play: true, cost: true}}
          - {do: destroy}
    keywords: [Destroy]
