number: 74
one_with: [72-74]
printed_titles: [Church Authority]
stages:
  - stage: 1
    name: Arbrosius
    tags: [archbishop]
    permanent: true
    effects:
      - type: optional
        does: With every box marked, discover 81 (reforestation).
        only_if: {marks: 4}
        steps: [{do: discover, cards: [81]}]
      - type: passive
        does: 1 friendly card in play gets sticker 38 (blessed). Single use; cross this effect out.
        once: true
        steps: [{do: sticker, stickers: [[38]], target: {friendly: true, cost: true, in_play: true}}]
      - type: passive
        does: Each blessed card produces an extra 1 goods or 1 herbs.
      - type: text
        does: By card 71, each round has a new archbishop, picked as it starts.
        when: start_of_round
        anywhere: true
        unless: {cards: {cards: [72, 73], among: all}}
        steps: [{do: call, function: pick_the_unblocked, text: "Who is the archbishop of this round?"}]
    turns_to: [4]
    leads_to: [81]
    mentions: [71]
    stickers: [38]
    tracks: [{boxes: 4, cost: [3 coins, 3 coins, 5 coins, 5 coins], complete: [{do: discover, cards: [81]}]}]
  - stage: 4
    name: Silvanus
    tags: [archbishop]
    permanent: true
    effects:
      - type: optional
        does: With every box marked, discover 82 (church authority).
        only_if: {marks: 4}
        steps: [{do: discover, cards: [82]}]
      - type: passive
        does: 1 friendly card in play gets sticker 38 (blessed). Single use; cross this effect out.
        once: true
        steps: [{do: sticker, stickers: [[38]], target: {friendly: true, cost: true, in_play: true}}]
      - type: optional
        does: As the round starts, at most 3 blessed cards can be put in the play area; this does not count as
          playing them.
      - type: text
        does: By card 71, each round has a new archbishop, picked as it starts.
        when: start_of_round
        anywhere: true
        unless: {cards: {cards: [72, 73], among: all}}
        steps: [{do: call, function: pick_the_unblocked, text: "Who is the archbishop of this round?"}]
    turns_to: [1]
    leads_to: [82]
    mentions: [71]
    stickers: [38]
    tracks: [{boxes: 4, cost: [2 blessed cards], complete: [{do: discover, cards: [82]}]}]
