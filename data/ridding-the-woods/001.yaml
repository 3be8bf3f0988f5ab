number: 1
stages:
  - stage: 1
    name: A Certain Lady
    tags: [person, lady]
    fame: 6
    effects:
      - type: forced
        does: Every enemy that is in play together with this card marks 1 box. Once Ridding the Woods is over,
          cross out this effect.
        unless: {after: rw}
        steps: [{do: mark, most: 4}]
    turns_to: [4]
    tracks: [{boxes: 4, ordered: true, gain: ['', '', '', flip this card], complete: [{do: turn, stage: 4}]}]
  - stage: 4
    name: Rogue Lady
    tags: [enemy]
    negative: true
    fame: -3
    effects:
      - type: forced
        does: 'On being played: 1 card in play has 1 coin of its production crossed out; if that happened,
          mark the leftmost empty box.'
        steps:
          - do: cross_out
            crosses: production
            target: {produces: coin, in_play: true}
            then: [{do: mark, count: 1}]
    tracks:
      - {boxes: 6, ordered: true, gain: ['', '', '', '', '', destroy this card], complete: [{do: destroy}]}
    keywords: [Destroy]
