number: 60
stages:
  - stage: 1
    name: Metallurgy
    tags: [invention]
    effects:
      - type: activated
        does: 'Make 1 mark: any 1 card producing stone, metal or science gets sticker 4.'
        bonus: true
        steps:
          - {do: mark, count: 1}
          - do: sticker
            stickers: [[4]]
            target: {produces: [stone, metal, science], cost: true, in_play: true}
    stickers: [4]
    tracks: [{boxes: 4}]
