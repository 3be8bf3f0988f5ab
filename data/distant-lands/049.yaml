number: 49
stages:
  - stage: 1
    name: Cargo Loose!
    tags: [event]
    negative: true
    stays_in_play: true
    effects:
      - type: time
        does: Destroy this card by discarding 2 persons and 2 ships.
        steps: [{do: destroy}]
      - type: forced
        does: When the round ends, flip this card.
        when: end_of_round
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
    keywords: [Destroy]
  - stage: 4
    name: Lose Cargo!
    tags: [event]
    negative: true
    stays_in_play: true
    effects:
      - type: forced
        does: As soon as a cargo is played, 1 cargo in play of your choice is destroyed along with this card.
        steps: [{do: destroy, target: {tags: [cargo], in_play: true}}, {do: destroy}]
    rulings: ['The destroyed cargo may be any in play, not only the one just played.']
