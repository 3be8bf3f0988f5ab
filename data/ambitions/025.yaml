number: 25
skull: true
stages:
  - stage: 1
    name: Hostile Village
    tags: [enemy, land]
    negative: true
    fame: -6
    upgrades: [{to: 2, cost: {sword: 6}}]
    effects:
      - type: optional
        does: On upgrading this card, its last stage (4) gets 1 resource sticker of your choice.
        when: upgraded
        steps: [{do: sticker, stickers: [[1, 2, 3, 4, 5, 6, 62, herbs]], on_stage: 4}]
  - stage: 2
    name: Unruly Village
    tags: [enemy, land]
    negative: true
    fame: -3
    upgrades: [{to: 3, cost: {sword: 4}}]
    effects:
      - type: optional
        does: On upgrading this card, its last stage (4) gets 1 resource sticker of your choice.
        when: upgraded
        steps: [{do: sticker, stickers: [[1, 2, 3, 4, 5, 6, 62, herbs]], on_stage: 4}]
  - stage: 3
    name: Unhappy Village
    tags: [land]
    produces: [{coin: 1}]
    upgrades: [{to: 4, cost: {coin: 2, stone: 2, goods: 2}}]
    effects:
      - type: optional
        does: On upgrading this card, its last stage (4) gets 1 resource sticker of your choice.
        when: upgraded
        steps: [{do: sticker, stickers: [[1, 2, 3, 4, 5, 6, 62, herbs]], on_stage: 4}]
  - stage: 4
    name: Happy Village
    tags: [land]
    produces: [{coin: 1}]
    fame: 5
