id: fo
name: Foundations
size: 157
caps_production: true
resources: [science, herbs]
stickers:
  - {number: 13p, name: score path, gives: a place on the score path for an expansion of Foundations, goes_on: the box}
keywords:
  - name: Foundation
    means: A group of cards that a kingdom takes on for good. Each expansion of the Foundations box brings two, and
      no kingdom takes the same one twice.
    spellings: [foundation, foundations]
    secret: true
  - name: Infected
    means: A card with the germ symbol, printed or as sticker 61. The sticker has two boxes, and a cure peels it off.
    spellings: [infected, infection, infects]
    secret: true
  - name: Scarf
    means: A symbol in one of six colours, printed or as a sticker 59. It pairs a lady with her knight.
    spellings: [scarf, scarves]
    secret: true
introduction: [0, 1]
foundations: [45, 64, 88, 106, 123, 140]
expansions:
  - name: The Black Plague
    cover: 2
    deck: 3-15
    opening: [{do: purge, count: 6, permanent: 2}]
    rounds: 6
    in_round:
      1: [{do: discover, count: 6, in_order: true}, {do: foundation}]
      2: [{do: discover, count: 5, in_order: true}]
      3: [{do: discover, count: 3, in_order: true}]
      4: [{do: discover, count: 3, in_order: true}, {do: foundation}]
      5: [{do: discover, count: 2, in_order: true}]
    each_round: [{do: remind, text: Mark the next box on the cover card.}]
    ending:
      - {do: destroy_from_box, cards: [3-15]}
      # What card 4 does at each later round's end is due at this one too.
      - do: destroy
        unless: {cards: {tags: [infected], among: all}}
        target: {cards: [3, 4, 5], every: true, even_indestructible: true, among: all}
      - do: destroy
        optional: true
        text: Is every infected person in Quarantine?
        only_if: {cards: {with_sticker: 61, among: all}, fit_in: 5}
        unless: {cards: {tags: [infected], without_sticker: 61, among: all}}
        target: {cards: [3, 4, 5], every: true, even_indestructible: true, among: all}
    never_return: [6-8, 11-15]
    sticker: 13p
    flips_at_end: true
  - name: Invasion
    cover: 16
    deck: 17-29
    opening: [{do: purge, count: 8, permanent: 2, target: {best: 5, count: 2}}]
    rounds: 5
    in_round:
      1: [{do: discover, count: 5, in_order: true}, {do: foundation}]
      2: [{do: discover, count: 4, in_order: true}]
      3: [{do: discover, count: 3, in_order: true}]
      4: [{do: foundation}]
      5: [{do: discover, count: 5, in_order: true}]
    each_round: [{do: remind, text: Mark the next box on the cover card.}]
    ending: [{do: destroy_from_box, cards: [17-29]}]
    never_return: 17-29
    sticker: 13p
    flips_at_end: true
  - name: Nature's Revenge
    cover: 30
    deck: 31-44
    opening: [{do: purge, count: 7, permanent: 2, target: {tags: [event], friendly: true, count: 2, among: all}}]
    rounds: 6
    in_round:
      1: [{do: discover, count: 3, in_order: true}, {do: foundation}]
      2: [{do: discover, count: 2, in_order: true}]
      3: [{do: discover, count: 2, in_order: true}]
      4: [{do: discover, count: 2, in_order: true}]
      5: [{do: discover, count: 3, in_order: true}, {do: foundation}]
      6: [{do: discover, count: 2, in_order: true}]
    each_round: [{do: remind, text: Mark the next box on the cover card.}]
    sticker: 13p
    flips_at_end: true
