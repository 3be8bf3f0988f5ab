number: 72
one_with: [72-74]
printed_titles: [New Paradigm, Monastery]
stages:
  - stage: 1
    name: Gregorius
    tags: [archbishop]
    permanent: true
    effects:
      - type: optional
        does: With every box marked, discover 83 (new paradigm).
        only_if: {marks: 4}
        steps: [{do: discover, cards: [83]}]
      - type: passive
        does: 1 friendly card in play gets sticker 38 (blessed). Single use; cross this effect out.
        once: true
        steps: [{do: sticker, stickers: [[38]], target: {friendly: true, cost: true, in_play: true}}]
      - type: passive
        does: Each blessed card produces an extra 1 coin or 1 science.
      - type: text
        does: By card 71, each round has a new archbishop, picked as it starts.
        when: start_of_round
        anywhere: true
        steps: [{do: call, function: pick_the_unblocked, text: "Who is the archbishop of this round?"}]
    turns_to: [4]
    leads_to: [83]
    mentions: [71, 73, 74]
    stickers: [38]
    tracks:
      - boxes: 4
        cost: [a card with a time effect, a card with a time effect, a card with a time effect, 6 coins]
        complete: [{do: discover, cards: [83]}]
    rulings:
      - 'Three boxes show an hourglass: card 71 has you discard a card with the symbol shown.'
  - stage: 4
    name: Seraphinus
    tags: [archbishop]
    permanent: true
    effects:
      - type: optional
        does: With every box marked, discover 75 (monastery).
        only_if: {marks: 4}
        steps: [{do: discover, cards: [75]}]
      - type: passive
        does: 1 friendly card in play gets sticker 38 (blessed). Single use; cross this effect out.
        once: true
        steps: [{do: sticker, stickers: [[38]], target: {friendly: true, cost: true, in_play: true}}]
      - type: passive
        does: Each blessed card produces an extra 1 stone or 1 science.
      - type: text
        does: By card 71, each round has a new archbishop, picked as it starts.
        when: start_of_round
        anywhere: true
        steps: [{do: call, function: pick_the_unblocked, text: "Who is the archbishop of this round?"}]
    turns_to: [1]
    leads_to: [75]
    mentions: [71, 73, 74]
    stickers: [38]
    tracks: [{boxes: 4, cost: [2 blessed cards], complete: [{do: discover, cards: [75]}]}]
