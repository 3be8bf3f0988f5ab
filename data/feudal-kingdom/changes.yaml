# The card files hold the first print. Each entry here is laid over them for a later one.
# The values are those that the fan project valentindrouet-dev/KLeg_Fantasy gives; those of 58 and 107 are
# inferred from their twins. A box may have only some of the changes, so the player's own card decides.
- printing: later
  summary: A stage that produces 9 or more takes no further resource sticker.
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
