number: 14
stages:
  - stage: 1
    name: The Green Dragon
    tags: [enemy, adventure]
    negative: true
    effects:
      - type: forced
        does: 'On being played: hide by marking a green box, or face it. To face it, do each of these that you
          can, in order, and mark a white box for each: discard 3 friendly cards; cross out 1 production of a
          friendly card and discard that card; destroy 1 friendly card. With every white box marked, flip this
          card.'
        steps:
          - do: choose
            text: Do you hide from the dragon, or face it?
            branches:
              - {label: hide, steps: [{do: mark, count: 1, track: green}]}
              - label: face it
                steps:
                  - do: choose
                    text: Could you discard 3 friendly cards?
                    branches: [{label: 'yes', steps: [{do: mark, count: 1, track: white}]}, {label: 'no'}]
                  - do: cross_out
                    crosses: production
                    only_if: {itself: {tags: [enemy]}}
                    target: {friendly: true, produces: any, in_play: true}
                    then:
                      - {do: mark, count: 1, track: white}
                      - do: destroy
                        only_if: {itself: {tags: [enemy]}}
                        target: {friendly: true, in_play: true, those: false}
                        then: [{do: mark, count: 1, track: white}]
                    otherwise:
                      - do: destroy
                        only_if: {itself: {tags: [enemy]}}
                        target: {friendly: true, in_play: true}
                        then: [{do: mark, count: 1, track: white}]
    turns_to: [4]
    tracks: [{name: green, boxes: 3}, {name: white, boxes: 8, complete: [{do: turn, stage: 4}]}]
    keywords: [Destroy]
    rulings:
      - Once the last white box is marked the card flips, and the steps that are left are not taken.
      - By the publisher's erratum, the card that is destroyed has to be in play. A step that cannot be done
        in full is skipped.
  - stage: 4
    name: Rescued Princess
    tags: [person, lady]
    fame: 12
    effects:
      - type: activated
        does: Gain 2 resources of your choice.
