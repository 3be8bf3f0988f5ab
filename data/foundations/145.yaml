number: 145
stages:
  - stage: 1
    name: Wheelbarrow
    tags: [item, invention]
    equip: [person]
    effects:
      - type: activated
        does: 'While equipped: 1 land or building in play has 1 production crossed out, and a different land
          or building in play gets the sticker of that resource.'
        steps:
          - do: cross_out
            crosses: production
            target: {tags: [land, building], produces: any, cost: true, in_play: true}
            then:
              - do: sticker
                kind: matching
                target: {tags: [land, building], those: false, cost: true, in_play: true}
    keywords: [Equip]
