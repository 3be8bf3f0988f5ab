# The card files hold the first print. Each entry here is laid over them for a later one.
# The values are the publisher's version notes and present cards, as the fan project
# valentindrouet-dev/KLeg_Fantasy keeps them. A box may have only some of the changes, so the player's own card
# decides. An entry without `was` changes nothing that is recorded, so nobody is asked about it.
- printing: later
  summary: A stage that produces 9 or more takes no further resource sticker.
  was: nothing of a limit on stickers
  now: no resource sticker from a production of 9 on
  caps_production: true
- printing: later
  summary: Stage 3 of cards 28, 58 and 77 differs.
  cards: [28, 58, 77]
  stage: 3
  was: no fame
  now: 1 fame
  facts: {fame: 1}
- printing: later
  summary: Stage 1 of card 39 differs.
  cards: [39]
  stage: 1
  was: short of 70 cards
  now: short of 75 cards
  facts: {fame_rule: {count: cards, each: -2, short_of: 75}}
- printing: later
  summary: Stage 1 of card 40 differs.
  cards: [40]
  stage: 1
  was: 35 fame
  now: 25 fame
  facts: {fame_rule: {count: tag, of: enemy, each: 25, at_most: 0}}
- printing: later
  summary: Stage 4 of card 40 differs.
  cards: [40]
  stage: 4
  was: 8 goods
  now: 10 goods
  facts: {fame_rule: {count: production, of: goods, each: 25, at_least: 10}}
- printing: later
  summary: Stage 4 of card 42 differs.
  cards: [42]
  stage: 4
  was: no fame
  now: 1 fame
  facts: {fame: 1}
- printing: later
  summary: Stage 4 of cards 50 and 67 differs.
  cards: [50, 67]
  stage: 4
  was: no fame
  now: 2 fame
  facts: {fame: 2}
- printing: later
  summary: Stage 1 of card 55 differs.
  cards: [55]
  stage: 1
  was: no fame
  now: 2 fame
  facts: {fame: 2}
- printing: later
  summary: Stage 4 of card 55 differs.
  cards: [55]
  stage: 4
  was: no fame
  now: 5 fame
  facts: {fame: 5}
- printing: later
  summary: Stage 4 of cards 59 and 93 differs.
  cards: [59, 93]
  stage: 4
  was: loot
  now: item, loot
  facts: {tags: [item, loot]}
- {printing: later, summary: Stage 4 of card 59 differs., cards: [59], stage: 4, detail: Its title is Treasures.}
- printing: later
  summary: Stage 1 of cards 70 and 107 differs.
  cards: [70, 107]
  stage: 1
  was: no fame
  now: 2 fame
  facts: {fame: 2}
- printing: later
  summary: Stage 1 of card 92 differs.
  cards: [92]
  stage: 1
  was: 1 goods
  now: 1 sword and 1 goods
  facts: {produces: [{sword: 1, goods: 1}]}
- printing: later
  summary: Stage 1 of card 101 differs.
  cards: [101]
  stage: 1
  was: land
  now: land, invention
  facts: {tags: [land, invention]}
- printing: later
  summary: Stage 2 of card 101 differs.
  cards: [101]
  stage: 2
  was: building, land
  now: land, invention
  facts: {tags: [land, invention]}
- printing: later
  summary: Stage 2 of card 126 differs.
  cards: [126]
  stage: 2
  was: no fame
  now: 1 fame
  facts: {fame: 1}
- printing: later
  summary: Stage 3 of card 126 differs.
  cards: [126]
  stage: 3
  was: no fame
  now: 1 fame
  facts: {fame: 1}
- printing: later
  summary: Stage 2 of card 127 differs.
  cards: [127]
  stage: 2
  was: no fame
  now: 1 fame
  facts: {fame: 1}
- printing: later
  summary: Stage 1 of card 135 differs.
  cards: [135]
  stage: 1
  was: an upgrade for 12 swords
  now: an upgrade for 10 swords
  facts: {upgrades: [{to: 2, cost: {sword: 10}}]}
  wording: {1: "Pay 4 swords: 1 sword of this stage's upgrade cost is crossed out."}
- printing: later
  summary: Stage 2 of card 135 differs.
  cards: [135]
  stage: 2
  was: 5 swords for a crossing-out
  now: 4 swords for a crossing-out
  wording: {1: "Pay 4 swords: 1 sword of this stage's upgrade cost is crossed out."}
- printing: later
  summary: Stage 3 of card 135 differs.
  cards: [135]
  stage: 3
  was: 5 swords for a crossing-out
  now: 4 swords for a crossing-out
  wording: {1: "Pay 4 swords: 1 sword of this stage's upgrade cost is crossed out."}
- printing: later
  summary: Stage 4 of card 44 differs.
  cards: [44]
  stage: 4
  detail: Lands give 2 more coins, and only advancing is barred.
  wording: {1: Every land produces 2 more coins., 2: Advancing is barred.}
- printing: later
  summary: Stage 1 of cards 45 and 61 differs.
  cards: [45, 61]
  stage: 1
  detail: It bars advancing, where the first print bars playing any card.
  wording: {1: 'Advancing, upgrading and time effects are all barred.'}
- printing: later
  summary: Stage 1 of card 67 differs.
  cards: [67]
  stage: 1
  detail: It discards 2 cards, and its upgrade to stage 4 costs 7 goods.
  wording: {1: Playing it sends the deck's next 2 cards to the discard pile.}
  facts: {upgrades: [{to: 2, cost: {coin: 1}}, {to: 4, cost: {goods: 7}}]}
- printing: later
  summary: Stage 3 of card 101 differs.
  cards: [101]
  stage: 3
  detail: It has Stays in play, and keeps only 1 other card.
  was: no Stays in play
  now: Stays in play
  wording: {1: 'As the turn ends, keep 1 other card in play.'}
  facts: {stays_in_play: true}
- printing: later
  summary: Stage 4 of card 112 differs.
  cards: [112]
  stage: 4
  detail: It gives a horse any resource sticker for 2 coins, up to a production of 4, and plays one when it is played.
  was: a sticker at no cost
  now: a sticker for 2 coins
  effects:
    1:
      type: activated
      does: 'Pay 2 coins: a horse that produces at most 3 gets 1 resource sticker of your choice.'
      steps:
        - do: sticker
          stickers: [[1, 2, 3, 4, 5, 6, 62, herbs]]
          target: {tags: [horse], most_production: 3, cost: true, in_play: true}
    2: {type: optional, does: 'On being played: one discarded horse comes into play.'}
- printing: later
  summary: Stage 4 of card 116 differs.
  cards: [116]
  stage: 4
  detail: It takes 1 person, where the first print takes 2.
  wording: {1: Get 3 swords by discarding 1 person.}
- printing: later
  summary: Stage 4 of card 98 differs.
  cards: [98]
  stage: 4
  detail: It is not among the cards that go under the deck.
  wording: {1: 'Mark 1 box: 15 other cards taken at random from the discard pile go under the deck.'}
