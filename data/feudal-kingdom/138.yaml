number: 138
stages:
  - stage: 1
    name: Border Dispute (expansion)
    tags: [event]
    permanent: true
    effects:
      - type: text
        does: For 1 round, every land stays in play. After the round, rotate this card.
        when: end_of_round
        steps: [{do: turn, stage: 2}]
    turns_to: [2]
  - stage: 2
    name: Espionage
    tags: [event]
    permanent: true
    effects:
      - type: text
        does: Lasts 1 round. After it, flip this card.
        when: end_of_round
        steps: [{do: turn, stage: 3}]
      - type: forced
        does: 'For each person played, pick one: mark 1 box, or discard 2 friendly cards. Once all boxes are marked,
          the whole deck is discarded.'
        steps: [{do: mark, count: 1}]
    turns_to: [3]
    tracks: [{boxes: 6}]
  - stage: 3
    name: Attack
    tags: [event]
    permanent: true
    effects:
      - type: text
        does: Lasts 1 round.
      - type: forced
        does: If the turn ends with you holding no sword, 1 card in play has 1 production crossed out.
        steps: [{do: cross_out, crosses: production, target: {in_play: true}}]
      - type: forced
        does: As the round ends, 1 friendly card gets 1 resource sticker of your choice (1-6); afterwards rotate
          this card.
        when: end_of_round
        steps:
          - {do: sticker, stickers: [[1, 2, 3, 4, 5, 6]], target: {friendly: true, in_play: true}}
          - {do: turn, stage: 4}
    turns_to: [4]
    stickers: [1, 2, 3, 4, 5, 6]
    rulings: ['Our ruling: neither effect reaches a permanent card.']
  - stage: 4
    name: Resistance
    tags: [event]
    permanent: true
    effects:
      - type: text
        does: For 1 round, pay as many swords as you like and tally them. After the round, 1 land gets sticker
          16 with that total (at most 100) written in; then this card is destroyed.
        when: end_of_round
        meanwhile: [{do: tally}]
        steps:
          - do: call
            function: sticker_the_tally
            target: {tags: [land]}
            most: 100
            stickers: [[16]]
          - {do: destroy}
    stickers: [16]
    tally: true
    keywords: [Destroy]
