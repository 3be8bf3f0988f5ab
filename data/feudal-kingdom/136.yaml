number: 136
stages:
  - stage: 1
    name: Prosperity (expansion)
    tags: [event]
    permanent: true
    effects:
      - type: text
        does: For 1 round, each friendly card produces 1 extra coin. After the round, rotate this card.
        when: end_of_round
        steps: [{do: turn, stage: 2}]
    turns_to: [2]
  - stage: 2
    name: Hoarding
    tags: [event]
    permanent: true
    effects:
      - type: text
        does: For 1 round, 1 card may be kept in play every turn. After the round, flip this card.
        when: end_of_round
        steps: [{do: turn, stage: 3}]
    turns_to: [3]
  - stage: 3
    name: Uprising
    tags: [event]
    permanent: true
    effects:
      - type: text
        does: For 1 round, 1 box must be marked whenever a person is played while another is already in play.
          After the round, rotate this card.
        when: end_of_round
        meanwhile: [{do: mark, count: 1}]
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
    tracks: [{boxes: 8}]
  - stage: 4
    name: Royal Decree
    tags: [event]
    permanent: true
    effects:
      - type: text
        does: Lasts 1 round. After it, every mark on Uprising forces 1 production on 1 card to be crossed out;
          then this card is destroyed.
        when: end_of_round
        steps: [{do: cross_out, crosses: production, target: {count: 1}, per_mark_on: 3}, {do: destroy}]
    keywords: [Destroy]
