number: 63
stages:
  - stage: 1
    name: Applied Science
    tags: [invention]
    permanent: true
    upgrades: [{to: 4, cost: {science: 12}}]
    effects:
      - type: passive
        does: 'Pay 3 science: either take 1 resource of your choice, or cross out 1 science of this card''s
          upgrade cost.'
        steps:
          - do: choose
            text: What do you pay for?
            branches:
              - {label: 1 resource}
              - {label: 1 science less in the upgrade, steps: [{do: cross_out, crosses: cost}]}
  - stage: 4
    name: Scienctific Progress
    tags: [invention]
    permanent: true
    effects:
      - type: passive
        does: Pay 2 science for 1 resource of your choice.
      - type: time
        does: 'Pay 7 science and make 1 mark: 1 friendly card gets 1 resource sticker of your choice.'
        bonus: true
        steps:
          - {do: mark, count: 1}
          - do: sticker
            stickers: [[1, 2, 3, 4, 5, 6, 62, herbs]]
            target: {friendly: true, cost: true, in_play: true}
    tracks: [{boxes: 5, cost: [7 science]}]
    rulings:
      - The title is spelt so on the card.
