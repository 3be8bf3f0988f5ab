number: 22
stages:
  - stage: 1
    name: Planning
    permanent: true
    effects:
      - type: time
        does: Make 1 mark by discarding 1 person. This card flips only when you are told to flip it.
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    turned_by: an instruction to flip it
    tracks: [{boxes: 8, cost: [1 person]}]
  - stage: 4
    name: Well Prepared
    tags: [state]
    permanent: true
    effects:
      - type: passive
        does: 'At most once a turn: make 1 mark to upgrade a card at its normal cost without ending the turn.'
        bonus: true
        steps: [{do: mark, count: 1}, {do: upgrade, at_cost: true, target: {optional: true, in_play: true}}]
    tracks:
      - boxes: 8
        ordered: true
        gain: ['', '', '', '', '', '', '', destroy this card]
        complete: [{do: destroy}]
    keywords: [Destroy]
