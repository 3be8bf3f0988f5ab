number: 137
stages:
  - stage: 1
    name: The Water Mill (expansion)
    tags: [invention]
    permanent: true
    effects:
      - type: text
        does: For 1 round, you may get 3 coins one time each turn. After the round, rotate this card.
        when: end_of_round
        steps: [{do: turn, stage: 2}]
    turns_to: [2]
  - stage: 2
    name: Efficient Farming
    tags: [event]
    permanent: true
    effects:
      - type: text
        does: Lasts 1 round. After it, flip this card.
        when: end_of_round
        steps: [{do: turn, stage: 3}]
      - type: time
        does: 'Discard 2 buildings: 1 land in play gets sticker 1.'
        steps: [{do: sticker, stickers: [[1]], target: {tags: [land], cost: true, in_play: true}}]
    turns_to: [3]
    stickers: [1]
  - stage: 3
    name: Surplus
    tags: [event]
    permanent: true
    effects:
      - type: text
        does: For 1 round, a land may yield goods in place of the coin it produces. After the round, rotate this
          card.
        when: end_of_round
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
  - stage: 4
    name: Obsolete Farms
    tags: [event]
    permanent: true
    effects:
      - type: text
        does: Lasts 1 round. After it, 1 card that produces coin is destroyed, and so is this card.
        when: end_of_round
        steps: [{do: destroy, target: {produces: coin}}, {do: destroy}]
    keywords: [Destroy]
