number: 144
printed_titles: [Rats, Lots of Rats]
stages:
  - stage: 1
    name: Cat
    tags: [animal]
    upgrades: [{to: 4, cost: {coin: 1}}]
    effects:
      - type: activated
        does: In the discard pile, either 1 Rats is destroyed or 1 Lots of Rats is flipped.
        steps:
          - do: choose
            text: What does the cat catch?
            branches:
              - {label: destroy 1 Rats, steps: [{do: destroy, target: {titles: [Rats], cost: true, in_play: true}}]}
              - label: flip 1 Lots of Rats
                steps: [{do: flip, target: {titles: [Lots of Rats], cost: true, in_play: true}}]
    keywords: [Destroy]
  - stage: 4
    name: Promoted Cat
    tags: [animal]
    fame_rule: {count: marks, each: 1}
    upgrades: [{to: 1}]
    effects:
      - type: activated
        does: Discarding 2 friendly cards from play gives 1 mark.
        steps: [{do: mark, count: 1}]
    tracks: [{boxes: 16, cost: [discard 2 friendly cards]}]
