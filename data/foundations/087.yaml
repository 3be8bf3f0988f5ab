number: 87
stages:
  - stage: 1
    name: Theology of Science
    tags: [invention]
    permanent: true
    upgrades: [{to: 4, cost: {science: 9}}]
    effects:
      - type: optional
        does: As the turn ends, pay as much science as you like; each 3 paid keep 1 card of your choice in
          play.
  - stage: 4
    name: Logos of Creation
    tags: [invention]
    permanent: true
    effects:
      - type: optional
        does: As the turn ends, pay as much science as you like; each 2 paid keep 1 card of your choice in
          play.
      - type: time
        does: 'Pay 7 science: 1 land gets sticker 7. Single use; cross this effect out.'
        once: true
        steps: [{do: sticker, stickers: [[7]], target: {tags: [land], cost: true, in_play: true}}]
      - type: time
        does: 'Pay 7 science: 1 building gets sticker 7. Single use; cross this effect out.'
        once: true
        steps: [{do: sticker, stickers: [[7]], target: {tags: [building], cost: true, in_play: true}}]
      - type: time
        does: 'Pay 7 science: 1 person gets sticker 7. Single use; cross this effect out.'
        once: true
        steps: [{do: sticker, stickers: [[7]], target: {tags: [person], cost: true, in_play: true}}]
    stickers: [7]
