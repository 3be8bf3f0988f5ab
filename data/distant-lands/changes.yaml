# The card files hold printing 1.0. Each entry here is laid over them for later printings.
- printing: 1.1
  summary: Negative cards have a skull in their banner, on 44 cards.
  skull: true
  cards: [24, 26, 28, 31, 32, 33, 34, 36, 38, 39, 40, 41, 43, 44, 45, 46, 47, 48, 49, 50, 54, 70, 73, 81, 107,
    108, 109, 110, 112, 113, 114, 122, 123, 124, 125, 126, 127, 128, 129, 130, 131, 132, 133, 157]
- printing: 1.1
  summary: Card 0 opens the expansion with a Purge 6, where 1.0 has a Purge 7.
  cards: [0]
  stage: 4
  was: Purge 7
  now: Purge 6
  effects:
    1:
      type: text
      does: Begin with a purge 6, and purge 2 permanent cards of your choice.
      when: revealed
      steps: [{do: purge, count: 6, permanent: 2}]
- printing: 1.1
  summary: The back of card 45 is reworded.
  detail: Blood Curse now adds 2 cards to an advance, as in the base game; 1.0 sets the advance at 4 cards.
  cards: [45]
  stage: 4
  effects:
    1: {type: forced, does: Each advance plays 2 extra cards.}
- printing: 1.1
  summary: Card 159 is reworded in two places.
  detail: It counts seafaring where 1.0 counts seafaring cards, since a Convoy is 2 seafaring but 1 card. It
    also says how [[ad:2/4]] is treated.
  cards: [159]
  printed_titles: [Fiddler's Green]
  stage: 1
  effects:
    3:
      type: text
      does: "Step 2: every permanent card joins the main deck, as does every negative card that is no enemy.
        Fiddler's Green joins here too, and takes no part in this purge."
    4:
      type: text
      does: "Step 3: for each seafaring, choose: it joins the main deck, or it is purged so that 2 persons, or
        1 land or building, join in its place. A Convoy is 2 seafaring."
- printing: 1.1
  summary: The box shows the version number, 1.1.
- printing: 1.1
  summary: The box gives the opening purge as Purge 6, where 1.0 has Purge 7.
