number: 136
choose_side: true
stages:
  - stage: 1
    name: Baron Roderick
    tags: [person]
    effects:
      - type: activated
        does: By discarding 2 persons, this card gets 1 resource sticker of your choice.
        steps: [{do: sticker, stickers: [[1, 2, 3, 4, 5, 6, 62, herbs]]}]
  - stage: 4
    name: House of Blackwater
    tags: [building]
    produces: [{coin: 4}]
    stays_in_play: true
