number: 82
stages:
  - stage: 1
    name: Church Authority
    tags: [state]
    permanent: true
    fame_rule: {count: written}
    rosettes: 6
    effects:
      - type: passive
        does: Discard as many blessed cards as you like; double their count is written in 1 of this stage's 6
          blank fame rosettes. With all 6 filled, flip this card and write their total in the rosette of stage
          4.
        steps:
          - {do: write, each: 2, text: 'How many blessed cards do you discard?', unless: {written: 6}}
          - {do: turn, stage: 4, only_if: {written: 6}}
    turns_to: [4]
  - stage: 4
    name: Church Authority
    tags: [state]
    permanent: true
    fame_rule: {count: written}
    rosettes: 1
    effects:
      - type: passive
        does: 1 resource of your choice, for discarding 1 blessed card.
      - type: text
        does: As this side is turned up, the total of stage 1 goes in its rosette.
        when: revealed
        steps: [{do: write, value: rosettes, stage: 1}]
