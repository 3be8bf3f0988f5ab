# The card files hold the first print. Each entry here is laid over them for a later one.
# The values are the publisher's, as the fan project valentindrouet-dev/KLeg_Fantasy keeps them.
- printing: later
  summary: Stage 4 of card 5 differs.
  detail: It has no fame, and its second mark destroys it. It stops purges too, but otherwise only negative cards.
  cards: [5]
  stage: 4
  was: 5 fame
  now: no fame
  effects:
    1:
      type: optional
      does: Any time a purge or a negative card's effect would destroy a card, you may make 1 mark here in its
        place.
      steps: [{do: mark, count: 1}]
  facts:
    fame: 0
    tracks: [{boxes: 2, ordered: true, gain: ['', destroy this card], complete: [{do: destroy}]}]
    shields: {cards: {among: all}, when: [destroyed, purged], only_by_negative: true}
    rulings: [A card that is saved from a purge adds no fame to it.]
- printing: later
  summary: Stage 4 of card 15 differs.
  detail: It stops purges too, but otherwise only negative cards, and no crossing out.
  cards: [15]
  stage: 4
  was: sticker 54
  now: sticker 55
  effects:
    1:
      type: optional
      does: 'Whenever you like: 1 person in play or in the discard pile gets 1 armor (sticker 55).'
      once: true
      no_ink: true
      steps: [{do: sticker, stickers: [[55]], target: {tags: [person], in_play: true, cost: true}}]
  wording:
    2: 1 mark saves the armored person from a purge, or from destruction by a negative card's effect. With every
      box marked, destroy this card.
  facts:
    shields: {cards: {tags: [armored], among: all}, when: [destroyed, purged], only_by_negative: true}
- printing: later
  summary: Stage 3 of card 27 differs.
  cards: [27]
  stage: 3
  was: no way to defeat it
  now: a defeat for 5 swords
  effects:
    4:
      type: time
      does: 'Pay 5 swords to defeat it, once Merlin is destroyed: destroy this card.'
      unless: {cards: {cards: [4], among: all}}
      steps: [{do: destroy}]
  facts:
    defeat: [{do: destroy}]
- printing: later
  summary: Stage 1 of card 3 differs.
  detail: Its discovery is part of its defeat, so it also comes when another card defeats it.
  cards: [3]
  stage: 1
  was: '"discover 25" after the brackets of its defeat'
  now: '"discover 25" inside the brackets of its defeat'
  facts:
    defeat: [{do: destroy}, {do: discover, cards: [25]}]
- printing: later
  summary: Stage 4 of card 25 differs.
  cards: [25]
  stage: 4
  was: a defeat that only destroys it
  now: a defeat that also gives a sticker
  wording:
    3: 'Pay 3 swords for 1 mark. With every box marked, it is defeated: destroy this card, and 1 friendly card gets
      1 resource sticker of your choice.'
  facts:
    defeat:
      - {do: destroy}
      - {do: sticker, stickers: [[1, 2, 3, 4, 5, 6, 62, herbs]], target: {friendly: true, in_play: true}}
    tracks:
      - boxes: 5
        cost: [3 swords]
        complete:
          - {do: destroy}
          - {do: sticker, stickers: [[1, 2, 3, 4, 5, 6, 62, herbs]], target: {friendly: true, in_play: true}}
- printing: later
  summary: Stage 1 of card 26 differs.
  cards: [26]
  stage: 1
  was: no Equip banner
  now: Equip Person
  facts: {equip: [person], produces: [], equipped_produces: [{sword: 1, goods: 1}]}
- printing: later
  summary: Stage 4 of card 26 differs.
  cards: [26]
  stage: 4
  was: no Equip banner
  now: Equip Person
  facts: {equip: [person], produces: [], equipped_produces: [{sword: 2, goods: 2}]}
- {printing: later, summary: Stage 1 of card 27 differs., cards: [27], stage: 1, detail: It is a disciple too., facts: {tags: [person, disciple]}}
- {printing: later, summary: Stage 2 of card 27 differs., cards: [27], stage: 2, detail: It is a disciple too., facts: {tags: [person, disciple]}}
- printing: later
  summary: Stage 1 of card 14 differs.
  cards: [14]
  stage: 1
  detail: It is a dragon too.
  facts: {tags: [enemy, dragon, adventure]}
- printing: later
  summary: Stage 1 of card 21 differs.
  cards: [21]
  stage: 1
  detail: Only 1 other ship is discarded, where the first print discards them all.
  wording:
    1: 'On being played: 1 other ship in play is discarded, and this stage gets 1 resource sticker matching 1
      production of that ship. If it then produces at least 6 resources, cross this effect out.'
- printing: later
  summary: Stage 4 of card 21 differs.
  cards: [21]
  stage: 4
  detail: It is discarded in place of a noble card that produces, and has no production of its own.
  effects:
    1: {type: optional, does: 'When a noble card produces, you may discard this card in its place.'}
  facts: {rulings: []}
