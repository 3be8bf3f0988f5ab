number: 2
printed_titles: [A Certain Lady]
stages:
  - stage: 1
    name: Robbin' Leader
    tags: [enemy]
    negative: true
    fame: -5
    effects:
      - type: passive
        does: Swords are the only resource that you can gain.
      - type: activated
        does: 'Pay 3 swords: this card is defeated, which marks the leftmost empty box. With every box marked:
          if you own A Certain Lady, she is destroyed wherever she is (shuffle the deck if it held her) and
          this card flips; if not, this card is destroyed.'
        steps: [{do: mark, count: 1}]
    turns_to: [4]
    defeat: [{do: mark, count: 1}]
    tracks:
      - boxes: 8
        ordered: true
        cost: [3 swords]
        complete:
          - do: pick
            text: destroy
            target: {titles: [A Certain Lady], among: all, every: true}
            then: [{do: destroy, target: {those: true, every: true}}, {do: turn, stage: 4}]
          - {do: destroy, only_if: {itself: {titles: [Robbin' Leader]}}}
    keywords: [Defeat, Destroy]
    rulings:
      - Once the lady has become [[rw:1/4]], she no longer counts, so he is destroyed.
      - He flips even if another card saves her, since the card asks only whether you have her.
  - stage: 4
    name: Sobbing
    tags: [state]
    fame_rule: {count: itself, each: -4, only_purged: true}
    effects:
      - type: forced
        does: Each advance plays 2 more cards.
    keywords: [Purge]
