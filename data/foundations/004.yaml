number: 4
skull: true
printed_titles: [Quarantine]
stages:
  - stage: 1
    name: Treatment
    permanent: true
    negative: true
    lives_while: {card: 3}
    effects:
      - type: time
        does: 'Pay either 3 coins or 2 goods: cure 1 person that is in play or in Quarantine.'
        steps: [{do: unsticker, stickers: [[61]], target: {with_sticker: 61, cost: true, in_play: true}}]
      - type: time
        does: 'Pay 3 coins and 2 goods: cure 2 persons that are in play or in Quarantine.'
        steps:
          - {do: unsticker, stickers: [[61]], target: {with_sticker: 61, cost: true, in_play: true}}
          - {do: unsticker, stickers: [[61]], target: {with_sticker: 61, optional: true, in_play: true}}
      - type: text
        does: A cure removes sticker 61; the cured card is safe from infection for the rest of the turn.
      - type: forced
        does: 'End of round, once all Black Plague rounds are played: with no infected card in the kingdom
          outside Quarantine, destroy this card, 3 (Black Plague) and 5 (Quarantine).'
        when: end_of_round
        only_if: {after: 'fo:2'}
        steps:
          - do: destroy
            unless: {cards: {tags: [infected], among: all}}
            target: {cards: [3, 4, 5], itself: true, every: true, even_indestructible: true, among: all}
          - do: destroy
            optional: true
            text: Is every infected person in Quarantine?
            only_if: {cards: {with_sticker: 61, among: all}, fit_in: 5}
            unless: {cards: {tags: [infected], without_sticker: 61, among: all}}
            target: {cards: [3, 4, 5], itself: true, every: true, even_indestructible: true, among: all}
    mentions: [3, 5]
    stickers: [61]
    keywords: [Destroy]
    rulings:
      - The end of the expansion's sixth round counts as after all its rounds.
