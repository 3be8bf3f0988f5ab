number: 137
stages:
  - stage: 1
    name: Lady Elara
    tags: [person, lady]
    fame_rule: {count: written}
    rosettes: 6
    effects:
      - type: activated
        does: 1 person has all its fame crossed out; that amount plus 2 is written in 1 of this stage's 6
          blank fame rosettes.
        steps:
          - do: cross_out
            crosses: fame
            whole: true
            target: {tags: [person], cost: true, in_play: true}
            then: [{do: write, value: their_fame, count: 2}]
      - type: optional
        does: Instead of being purged, this card may flip; this stage's fame counts for that purge all the
          same.
    turns_to: [4]
    in_purge: {instead: [{do: turn, stage: 4}]}
    keywords: [Purge]
  - stage: 4
    name: House of Thornfield
    tags: [building]
    fame_rule: {count: highest_box}
    effects:
      - type: forced
        does: 'On being played: 1 land in play has 1 production crossed out; if that happened, mark the
          leftmost empty box. With every box marked, cross out this effect.'
        steps:
          - do: cross_out
            crosses: production
            target: {tags: [land], produces: any, in_play: true}
            then: [{do: mark, count: 1}]
    tracks:
      - boxes: 5
        ordered: true
        cost: [cross out 1 production on 1 land in play]
        fame: [3, 7, 12, 20, 30]
        complete: [{do: cross_out, crosses: effect, effect: 1}]
