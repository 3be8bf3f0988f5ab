number: 149
stages:
  - stage: 1
    name: Brainstorming
    tags: [event]
    upgrades: [{to: 2, cost: {science: 10}}]
    effects:
      - type: passive
        does: 'Pay 2 science: 1 science of this stage''s upgrade cost is crossed out.'
        steps: [{do: cross_out, crosses: cost}]
  - stage: 2
    name: Inventor's Guild
    tags: [building]
    fame: 10
    upgrades: [{to: 3, cost: {science: 15}}]
    effects:
      - type: passive
        does: 'Pay 2 science: 1 science of this stage''s upgrade cost is crossed out.'
        steps: [{do: cross_out, crosses: cost}]
  - stage: 3
    name: Industry
    tags: [building, invention]
    fame: 20
    effects:
      - type: activated
        does: Carry out one permanent card's time effect; the turn goes on.
