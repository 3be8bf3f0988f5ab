number: 68
parchment: true
stages:
  - stage: 1
    name: STOP!
    effects:
      - type: text
        does: 'The final round begins, with the usual 2 discoveries: 69 and 70.'
        when: revealed
        steps: [{do: discover, cards: [69, 70]}, {do: countdown, count: 1, text: in the base game}]
      - type: text
        does: After this round, total your fame and record it in the first rosette on the box's side.
      - type: text
        does: Flip this card once the round has ended.
        when: end_of_round
        anywhere: true
    turns_to: [4]
    leads_to: [69, 70]
  - stage: 4
    name: STOP!
    effects:
      - type: text
        does: Your score is the total fame on the active stages of all your cards, permanent ones too; some, goals
          above all, need working out.
      - type: text
        does: To go on, see the rule sheet on the built-in expansions (extra rounds, no new cards); new cards
          come from separate expansions.
