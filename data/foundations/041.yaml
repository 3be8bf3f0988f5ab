number: 41
skull: true
stages:
  - stage: 1
    name: Drought
    tags: [event]
    negative: true
    effects:
      - type: forced
        does: On being played, every land in play has 1 production crossed out; if that came to 2 or more,
          this card flips.
        steps:
          - do: cross_out
            crosses: production
            target: {tags: [land], produces: any, every: true, optional: true, in_play: true}
            then: [{do: turn, stage: 4, only_if: {cards: {those: true, count: 2}}}]
    turns_to: [4]
  - stage: 4
    name: Mudslides
    tags: [event]
    negative: true
    effects:
      - type: forced
        does: On being played, every land in play is discarded; if they were at least 3, destroy this card.
        steps: [{do: destroy, optional: true, text: 'Were at least 3 lands discarded?'}]
    keywords: [Destroy]
