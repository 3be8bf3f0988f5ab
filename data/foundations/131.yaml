number: 131
choose_side: true
stages:
  - stage: 1
    name: Lord Edric
    tags: [person]
    effects:
      - type: activated
        does: Another person in play has 1 production crossed out; this card gets the sticker of that
          resource.
        only_if: {itself: {most_production: 8}}
        steps:
          - do: cross_out
            crosses: production
            target: {tags: [person], produces: any, cost: true, in_play: true}
            then: [{do: sticker, kind: matching}]
  - stage: 4
    name: House of Stonehaven
    tags: [building]
    produces: [{coin: 1}]
    fame_rule: {count: written}
    rosettes: 6
    effects:
      - type: activated
        does: 1 friendly card in play is destroyed; its fame plus 7 is written in 1 of this stage's 6 blank
          fame rosettes, and this card gets 1 resource sticker matching 1 of that card's productions.
        steps:
          - do: destroy
            target: {friendly: true, cost: true, in_play: true}
            then: [{do: write, value: their_fame, count: 7}, {do: sticker, kind: matching}]
    keywords: [Destroy]
