number: 21
choose_side: true
stages:
  - stage: 1
    name: The Flying Dutchman
    tags: [seafaring, ship]
    produces: [{sword: 2}]
    effects:
      - type: forced
        does: 'On being played with another ship in play: every ship is discarded, and this stage gets 1
          resource sticker matching 1 production of 1 of those other ships. If it then produces at least 6
          resources, cross this effect out.'
        steps:
          - do: pick
            text: take a production from
            target: {tags: [ship], produces: any, in_play: true, cost: true}
            then: [{do: sticker, kind: matching}]
          - {do: cross_out, crosses: effect, effect: 1, only_if: {itself: {least_production: 6}}}
    rulings:
      - Only cards with the tag ship count; seafaring alone does not.
  - stage: 4
    name: Prydwen
    tags: [seafaring, ship]
    effects:
      - type: passive
        does: It has the combined production of every noble card in play.
      - type: activated
        does: 1 friendly card in play gets sticker 56 (crown), making it noble.
        steps:
          - do: sticker
            stickers: [[56]]
            target: {friendly: true, without_sticker: 56, in_play: true, cost: true}
    stickers: [56]
    keywords: [Noble]
    rulings:
      - What it produces depends on the cards in play, so fame that counts production counts none for it.
