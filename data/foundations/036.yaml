number: 36
skull: true
stages:
  - stage: 1
    name: Volcanic Eruption
    tags: [event]
    negative: true
    effects:
      - type: forced
        does: With this card in play, the next land played is destroyed; when that happens, this card flips.
        steps: [{do: destroy, target: {tags: [land], in_play: true}, then: [{do: turn, stage: 4}]}]
    turns_to: [4]
    keywords: [Destroy]
  - stage: 3
    name: Gray Mines of ___
    tags: [land]
    fame_rule: {count: itself, each: -5, only_purged: true}
    effects:
      - type: activated
        does: 'Discard 1 person for one of: 2 metal, 2 swords, 2 goods.'
      - type: text
        does: Purged, it scores -5 fame.
    keywords: [Purge]
  - stage: 4
    name: Ashlands
    tags: [land]
    fame: -2
    upgrades: [{to: 3, cost: {coin: 2, wood: 4}}]
