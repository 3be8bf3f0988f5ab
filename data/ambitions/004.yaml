number: 4
skull: true
stages:
  - stage: 1
    name: Thief
    tags: [enemy]
    negative: true
    fame: -4
    effects:
      - type: forced
        does: 'On being played: its back (stage 4) gets 1 resource sticker of your choice, even with 9 or more
          production there already.'
        steps: [{do: sticker, stickers: [[1, 2, 3, 4, 5, 6, 62, herbs]], on_stage: 4, past_limit: true}]
      - type: forced
        does: It is discarded as soon as a card is played.
      - type: activated
        does: 'Pay 3 swords for 1 mark. With every box marked, it is defeated: destroy this card.'
        steps: [{do: mark, count: 1}]
    defeat: [{do: destroy}]
    tracks: [{boxes: 6, cost: [3 swords], complete: [{do: destroy}]}]
    keywords: [Defeat, Destroy]
  - stage: 4
    name: Robber's Den
    tags: [land, enemy]
    negative: true
    rulings:
      - 'Nothing on the Thief turns the card to this side: his defeat shows the torn card. So the stickers
        here count only if another card flips him.'
