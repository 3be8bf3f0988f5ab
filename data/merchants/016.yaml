number: 16
stages:
  - stage: 1
    name: Mead
    tags: [item]
    effects:
      - type: activated
        does: Take the resources that every person produces; afterwards flip this card.
        steps: [{do: turn, stage: 4}]
    stays_in_play: true
    turns_to: [4]
  - stage: 4
    name: Too Much Mead
    tags: [event]
    negative: true
    effects:
      - type: forced
        does: 'On being played: the next 3 resources gained in this turn are lost.'
      - type: forced
        does: When a turn ends, flip this card.
        steps: [{do: turn, stage: 1}]
    turns_to: [1]
    rulings:
      - What effects give is lost as well as production. You choose which resources to gain first.
