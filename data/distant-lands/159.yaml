number: 159
parchment: true
printed_titles: [Nin'Gari, Trail Scout, Convoy]
other_words: [home, going home, go home, come home, bring home, take home, get home, way home, journey home,
  return home, homeward, final purge, end of the expansion, end of distant lands, trade route, merge decks]
stages:
  - stage: 1
    name: End of Expansion
    effects:
      - type: text
        does: Take the steps in sequence. Whatever they purge waits in one pile until step 8.
        when: revealed
        steps: [{do: call, function: turn_homeward}]
      - type: text
        does: 'Step 1: 121 (Nin''Gari), every expedition (77 and 139 to 142) and 15 (Trail Scout) are purged;
          purging 66 (the Goal) is your choice.'
      - type: text
        does: 'Step 2: every permanent card joins the main deck, as does every negative card that is no enemy.'
      - type: text
        does: 'Step 3: for each seafaring card, choose: it joins the main deck, or it is purged so that 2 persons,
          or 1 land or building, join in its place. A Convoy is worth 2 seafaring cards.'
      - type: text
        does: 'Step 4: crates are destroyed so that further items, inventions and animals join the main kingdom.'
      - type: text
        does: Flip this card and go on.
    turns_to: [4]
    mentions: [15, 66, 77, 121, 139, 140, 141, 142]
    keywords: [Purge, Destroy Effect]
    rulings:
      - Step 1 takes only unfinished expeditions; a finished one has become its reward and is an expedition no
        more.
      - Purged in step 1, the Goal scores all the cards you hold now, without the kingdom left at home. Kept,
        it scores what joins the kingdom, but nothing that these steps purge.
      - In Adventures, [[ad:2/4]] joins in step 2 with the other permanent cards; it is then inactive
        for this purge and scores nothing for seafaring cards purged afterwards.
      - In step 3 only seafaring cards join for free; persons, lands and buildings are paid for by purging seafaring
        cards, and you decide on them at that point.
      - Items, inventions and animals need crates and are picked in step 4; those left over are purged.
      - A seafaring card that is purged in step 3 becomes a route, which brings home 2 persons, or 1 land or
        building.
      - "[[dl:83/3]] opens 2 routes, which may be used differently."
      - "Our ruling: a route cannot be split between a person and a land, and may be left unused. Persons are
        counted together, so 3 persons need 2 routes."
      - A seafaring person comes home as a seafaring card, and takes no place on a route.
      - "Our ruling: [[fk:73/2]] take 1 place on a route."
      - "Our ruling: a crate that is used is destroyed, not purged, so its fame is lost; an unused one is an item like
        any other."
      - "Our ruling: only the printed tag makes an animal, so livestock cannot travel home in a crate."
  - stage: 4
    name: End of Expansion
    effects:
      - type: text
        does: 'Step 5: every undiscovered card that a joining card refers to goes from the expansion''s box to
          the back of the main box, for discovery in later expansions. References on those moved cards are not
          followed; the cards they name are lost.'
      - type: text
        does: 'Step 6: all other undiscovered Distant Lands cards are destroyed.'
      - type: text
        does: 'Step 7: every card that has not joined the main deck is purged, except that an indestructible one
          joins the kingdom.'
      - type: text
        does: 'Step 8: total the fame of the purged cards, then destroy them.'
      - type: text
        does: 'Step 9: the score path on the game box gets 2 of sticker 13a, as this is worth 2 expansions. Beside
          the second, write your new total: the fame of the main deck with everything joined, plus all purged
          fame.'
    stickers: [13a]
    rulings:
      - Cards moved in step 5 go behind your other undiscovered cards and can be found through the references
        to them.
      - "Our ruling: step 5 searches every stage of a joining card, and no card that stayed at home."
      - "Our ruling: [[fk:134/1]] joins if [[fk:55/4]] is at home or joins, and is purged otherwise."
      - Cards purged in step 7 still give their fame.
      - The total of step 8 is written on a sticker 16, which goes on the side of the box under Purged Fame.
      - Cards of the main kingdom are inactive during this purge and do not affect it.
      - "[[am:5/1]] does not count these cards, since it lies at home."
      - The score of step 9 covers both the joined cards and those that were stored in the box.
      - The first sticker 13a needs no score; if you want one there, the publisher suggests your halfway score.
