number: 69
choose_side: true
stages:
  - stage: 1
    name: Finishing Touch
    tags: [event]
    effects:
      - type: destroy
        does: One friendly card in play gets both sticker 6 and sticker 10.
        steps:
          - {do: sticker, stickers: [[6], [10]], target: {cost: true, friendly: true, in_play: true}}
          - {do: destroy}
    stickers: [6, 10]
  - stage: 4
    name: Banquet
    tags: [event]
    effects:
      - type: destroy
        does: Take 4 resources of your choice.
        steps: [{do: destroy}]
