number: 24
parchment: true
stages:
  - stage: 1
    name: Fertile Soil / Efficiency
    effects:
      - type: text
        does: 'Fertile Soil: one land gets sticker 1 (coin) as production.'
        when: revealed
        steps: [{do: sticker, stickers: [[1]], target: {tags: [land]}}]
      - type: text
        does: 'Efficiency: boost one building, i.e. give it one resource sticker (1-6) matching a resource that
          it produces already.'
        when: revealed
        steps: [{do: boost, target: {tags: [building]}}]
      - type: text
        does: Once used, this card is destroyed, like every parchment.
    stickers: [1, 2, 3, 4, 5, 6]
    keywords: [Destroy]
