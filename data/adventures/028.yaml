number: 28
printed_titles: [Merlin the Powerful]
stages:
  - stage: 1
    name: Focus Energy
    tags: [spell]
    permanent: true
    effects:
      - type: activated
        does: 'Discard Merlin the Powerful, make 1 mark and cross out 1 production of 1 card in play: 1
          friendly magical card in play gets the matching resource sticker. With every box marked, flip this
          card.'
        only_if: {cards: {titles: [Merlin the Powerful]}}
        steps:
          - do: cross_out
            crosses: production
            target: {produces: any, but: [4], in_play: true, cost: true}
            then:
              - do: sticker
                kind: matching
                target: {tags: [magical], friendly: true, in_play: true, cost: true}
          - {do: mark, count: 1}
    turns_to: [4]
    tracks:
      - boxes: 6
        cost: [discard Merlin the Powerful and cross out 1 production]
        complete: [{do: turn, stage: 4}]
    keywords: [Magical]
    rulings:
      - Merlin is discarded first, so the production cannot be his own.
  - stage: 4
    name: Great Power
    permanent: true
    fame_rule: {count: highest_box}
    effects:
      - type: time
        does: Mark the leftmost empty box by discarding as many magical cards as that box shows.
        steps: [{do: mark, count: 1}]
    tracks:
      - boxes: 10
        ordered: true
        cost: [1 magical, 1 magical, 1 magical, 2 magical, 2 magical, 3 magical, 3 magical, 4 magical,
          4 magical, 5 magical]
        fame: [3, 6, 9, 15, 21, 30, 39, 51, 63, 80]
    keywords: [Magical]
