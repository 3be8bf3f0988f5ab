number: 73
one_with: [72-74]
printed_titles: [Mystic Scholar, Pilgrimage]
stages:
  - stage: 1
    name: Benedictus
    tags: [archbishop]
    permanent: true
    effects:
      - type: forced
        does: Ahead of the round, 3 persons are blocked for that round, which makes 1 mark.
        when: start_of_round
        steps: [{do: remind, text: Block 3 persons for this round.}, {do: mark, count: 1, if_possible: true}]
      - type: optional
        does: As the round ends with every box marked, discover 80 (pilgrimage).
        when: end_of_round
        only_if: {marks: 2}
        steps: [{do: discover, cards: [80], optional: true, text: 'Do you discover card 80?'}]
      - type: passive
        does: 1 friendly card in play gets sticker 38 (blessed). Single use; cross this effect out.
        once: true
        steps: [{do: sticker, stickers: [[38]], target: {friendly: true, cost: true, in_play: true}}]
      - type: passive
        does: Each blessed card produces an extra 1 metal or 1 wood.
      - type: text
        does: By card 71, each round has a new archbishop, picked as it starts.
        when: start_of_round
        anywhere: true
        unless: {cards: {cards: [72], among: all}}
        steps: [{do: call, function: pick_the_unblocked, text: "Who is the archbishop of this round?"}]
    turns_to: [4]
    leads_to: [80]
    mentions: [71]
    stickers: [38]
    tracks: [{boxes: 2, cost: [3 persons blocked for the round]}]
    keywords: [Block]
  - stage: 4
    name: Valerian
    tags: [archbishop]
    permanent: true
    effects:
      - type: optional
        does: With every box marked, discover 77 (mystic scholar).
        only_if: {marks: 9}
        steps: [{do: discover, cards: [77]}]
      - type: passive
        does: 1 friendly card in play gets sticker 38 (blessed). Single use; cross this effect out.
        once: true
        steps: [{do: sticker, stickers: [[38]], target: {friendly: true, cost: true, in_play: true}}]
      - type: passive
        does: Every blessed card has Stays in play.
      - type: text
        does: By card 71, each round has a new archbishop, picked as it starts.
        when: start_of_round
        anywhere: true
        unless: {cards: {cards: [72], among: all}}
        steps: [{do: call, function: pick_the_unblocked, text: "Who is the archbishop of this round?"}]
    turns_to: [1]
    leads_to: [77]
    mentions: [71]
    stickers: [38]
    tracks:
      - boxes: 9
        cost: [3 coins, 4 coins, 5 coins, 2 herbs, 4 wood, 4 stone, 2 metal, 3 goods, 3 goods]
        complete: [{do: discover, cards: [77]}]
