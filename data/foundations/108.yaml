number: 108
stages:
  - stage: 1
    name: Statues
    permanent: true
    fame_rule: {count: written}
    rosettes: 10
    effects:
      - type: time
        does: Pay at most 20 stone; half of it, rounded down, is written in 1 of the 9 blank fame rosettes (a
          3 by 3 grid). With all 9 filled, every row, column and diagonal whose 3 numbers all differ adds 4
          fame (a tenth rosette takes the bonus total); afterwards flip this card.
        steps:
          - do: write
            most: 10
            text: What is half of the stone that you pay, rounded down?
            unless: {written: 9}
          - do: write
            each: 4
            most: 8
            text: How many rows, columns and diagonals hold 3 different numbers?
            only_if: {written: 9}
            unless: {written: 10}
          - {do: turn, stage: 4, only_if: {written: 10}}
    turns_to: [4]
  - stage: 4
    name: Statues
    permanent: true
    fame_rule: {count: written}
    rosettes: 1
    effects:
      - type: forced
        does: 'On being turned up: all the fame of stage 1, bonus too, is added up and written in this
          stage''s one rosette.'
        when: revealed
        steps: [{do: write, value: rosettes, stage: 1}]
