number: 15
choose_side: true
stages:
  - stage: 1
    name: Captain
    tags: [person, seafaring]
    produces: [{coin: 1}, {sword: 1}]
    effects:
      - type: optional
        does: 'Whenever you like: destroy this card and 1 event with it. An event that has only just been played
          does not carry out its effect.'
        steps: [{do: destroy, target: {tags: [event], cost: true, in_play: true}}, {do: destroy}]
    rulings:
      - Any moment will do, but not from the deck or the discard pile.
      - Being seafaring, he takes none of the voyage's places for persons.
  - stage: 4
    name: Trail Scout
    tags: [person]
    produces: [{goods: 1}, {sword: 1}]
    effects:
      - type: text
        does: Sticker 12 goes here on arrival in a distant land.
      - type: text
        does: 'With sticker 12: discover one of 139, 140, 141 or 142 (an expedition).'
        needs_sticker: 12
        steps: [{do: discover, cards: [139, 140, 141, 142], count: 1}]
    sticker_leads_to: [139, 140, 141, 142]
    stickers: [12]
    homeward: purged
    rulings:
      - Once it bears the sticker, it can discover 1 of 4 expeditions.
      - The sticker's own print was not available; the four numbers are inferred from the publisher's notes.
