number: 4
printed_titles: [Apprentice, Focus Energy]
stages:
  - stage: 1
    name: Merlin the Wise
    tags: [person, elder, mage]
    upgrades: [{to: 4}]
    effects:
      - type: forced
        does: 'On being played: discover 27 (Apprentice).'
        steps: [{do: discover, cards: [27]}]
      - type: activated
        does: An item or a building in play gets sticker 57, making it magical.
        steps:
          - do: sticker
            stickers: [[57]]
            target: {tags: [building, item], without_sticker: 57, in_play: true, cost: true}
      - type: activated
        does: Cover this effect's frame with sticker 86a or 86b.
        once: true
        no_ink: true
        steps: [{do: sticker, stickers: [[86a, 86b]]}]
      - type: activated
        does: Cover this effect's frame with sticker 87a or 87b.
        once: true
        no_ink: true
        steps: [{do: sticker, stickers: [[87a, 87b]]}]
      - type: passive
        does: 'Authority: each person that you discard gives 1 resource of your choice.'
        needs_sticker: 86a
      - type: passive
        does: 'Under the friendship sticker, every other person has Stays in play.'
        needs_sticker: 86b
      - type: activated
        does: 'Alchemy: take 6 coins.'
        needs_sticker: 87a
      - type: activated
        does: 'Conjure: take 3 metal, or else 3 goods.'
        needs_sticker: 87b
    leads_to: [27]
    stickers: [57, 86a, 86b, 87a, 87b]
    keywords: [Magical]
    rulings:
      - Which spell has which sticker number is inferred from the order on the sheet.
      - A card that says only "Merlin" means either side of this card.
  - stage: 4
    name: Merlin the Powerful
    tags: [person, elder, mage]
    produces: [{metal: 1}, {sword: 1}]
    upgrades: [{to: 1}]
    effects:
      - type: activated
        does: Discover 28 (Focus Energy).
        steps: [{do: discover, cards: [28]}]
      - type: activated
        does: Cover this effect's frame with sticker 88a or 88b.
        once: true
        no_ink: true
        steps: [{do: sticker, stickers: [[88a, 88b]]}]
      - type: activated
        does: Cover this effect's frame with sticker 89a or 89b.
        once: true
        no_ink: true
        steps: [{do: sticker, stickers: [[89a, 89b]]}]
      - type: activated
        does: 'Fireball: take 4 swords.'
        needs_sticker: 88a
      - type: optional
        does: 'Transform: where another card in play would be discarded, this one may go for it.'
        needs_sticker: 88b
      - type: activated
        does: 'Summon: a magical card comes into play from the discard pile.'
        needs_sticker: 89a
      - type: activated
        does: 'Wonders: each magical card in play gives 1 resource of your choice.'
        needs_sticker: 89b
    leads_to: [28]
    stickers: [88a, 88b, 89a, 89b]
    keywords: [Magical]
