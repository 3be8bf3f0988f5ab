number: 37
skull: true
stages:
  - stage: 1
    name: City Fire
    tags: [event]
    negative: true
    stays_in_play: true
    effects:
      - type: forced
        does: 'End of round: 1 building of the kingdom is destroyed, and then this card flips.'
        when: end_of_round
        steps: [{do: destroy, target: {tags: [building], among: all}}, {do: turn, stage: 4}]
    turns_to: [4]
    keywords: [Destroy]
  - stage: 3
    name: Mushroom Plains
    tags: [land]
    produces: [{coin: 2}, {goods: 2}]
  - stage: 4
    name: Ashlands
    tags: [land]
    fame: -2
    upgrades: [{to: 3, cost: {coin: 6}}]
