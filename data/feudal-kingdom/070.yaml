number: 70
choose_side: true
stages:
  - stage: 1
    name: Royal Visit
    tags: [event]
    effects:
      - type: activated
        does: One card in play has 1 resource icon struck from one of its upgrade costs.
        steps: [{do: cross_out, crosses: cost, target: {cost: true, in_play: true}}]
  - stage: 4
    name: Inquisitor
    tags: [person]
    produces: [{coin: 1}]
    effects:
      - type: destroy
        does: One negative card in play is destroyed.
        steps: [{do: destroy, target: {friendly: false, cost: true, in_play: true}}, {do: destroy}]
    keywords: [Destroy]
