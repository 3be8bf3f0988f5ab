number: 29
skull: true
stages:
  - stage: 1
    name: City Ablaze
    tags: [event]
    negative: true
    effects:
      - type: forced
        does: Every building in play is blocked by it.
      - type: forced
        does: 'End of turn: choose between discarding 4 friendly cards and destroying 1 card that it blocks;
          then make 1 mark. With every box marked, destroy this card.'
        steps:
          - do: choose
            text: What does the fire cost you?
            branches:
              - {label: 4 friendly cards are discarded}
              - label: 1 blocked building is destroyed
                steps:
                  - do: destroy
                    only_if: {cards: {tags: [building]}}
                    target: {tags: [building], in_play: true, in_full: true}
          - {do: mark, count: 1}
    tracks: [{boxes: 4, complete: [{do: destroy}]}]
    keywords: [Block, Destroy]
