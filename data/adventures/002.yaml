number: 2
stages:
  - stage: 1
    name: Rumors
    tags: [event]
    upgrades: [{to: 2, cost: {seafaring: 1}}]
    effects:
      - type: forced
        does: 'On being played: 1 person is discarded.'
  - stage: 2
    name: Investigation
    tags: [event, seafaring]
    upgrades: [{to: 3, cost: {coin: 6}}]
    effects:
      - type: forced
        does: 'On being played: 1 person is discarded.'
  - stage: 3
    name: Last Voyage
    tags: [event, seafaring]
    effects:
      - type: activated
        does: Make 1 mark by discarding 1 seafaring card. With every box marked, rotate this card.
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    tracks: [{boxes: 6, cost: [1 seafaring], complete: [{do: turn, stage: 4}]}]
  - stage: 4
    name: Fiddler's Green
    tags: [land]
    permanent: true
    fame_rule: {count: marks, each: 5, most: 50}
    effects:
      - type: optional
        does: Tally 1 mark for each seafaring card that gets destroyed or purged. Each mark is 5 fame, 50 at
          most.
        steps: [{do: tally}]
    tally: true
    tallies: {cards: {tags: [seafaring], among: all}, when: [destroyed, purged]}
    keywords: [Destroy, Purge]
    rulings:
      - On the journey home from Distant Lands it joins the kingdom before anything is traded, and gains no
        mark from that purge.
