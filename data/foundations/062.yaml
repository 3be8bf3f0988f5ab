number: 62
stages:
  - stage: 1
    name: Stone Roads
    tags: [invention]
    permanent: true
    effects:
      - type: time
        does: 'Pay 3 stone: 1 land or building is tabbed with sticker 60 (road icon).'
        steps:
          - do: sticker
            stickers: [[60]]
            target: {tags: [land, building], without_sticker: 60, cost: true, in_play: true}
      - type: passive
        does: Bring a card with the road icon from your deck into play.
    stickers: [60]
