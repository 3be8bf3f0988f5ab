number: 135
stages:
  - stage: 1
    name: Bordering Lands
    tags: [enemy, land]
    negative: true
    fame_rule: {count: written, stage: 4, whole_stage: true}
    upgrades: [{to: 2, cost: {sword: 12}}]
    effects:
      - type: passive
        does: 'Pay 5 swords: 1 sword of this stage''s upgrade cost is crossed out.'
        steps: [{do: cross_out, crosses: cost}]
    rulings:
      - What is crossed out is the cost of the upgrade, not that of the effect.
  - stage: 2
    name: Occupation
    tags: [event]
    fame_rule: {count: written, stage: 4, whole_stage: true}
    upgrades: [{to: 3, cost: {sword: 9}}]
    effects:
      - type: passive
        does: 'Pay 5 swords: 1 sword of this stage''s upgrade cost is crossed out.'
        steps: [{do: cross_out, crosses: cost}]
  - stage: 3
    name: Unruly Towns
    tags: [land]
    fame_rule: {count: written, stage: 4, whole_stage: true}
    upgrades: [{to: 4, cost: {sword: 8}}]
    effects:
      - type: passive
        does: 'Pay 5 swords: 1 sword of this stage''s upgrade cost is crossed out.'
        steps: [{do: cross_out, crosses: cost}]
      - type: text
        does: On upgrading this card, 1 of the 9 rosettes of stage 4, if still blank, is filled in with 20.
        when: upgraded
        steps: [{do: write, count: 20, if_possible: true}]
  - stage: 4
    name: Vassal States
    tags: [land]
    fame_rule: {count: written}
    effects:
      - type: activated
        does: This card is reset.
        steps: [{do: reset}]
    resets: true
    rosettes: 9
