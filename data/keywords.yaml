- name: Activated Effect
  means: An effect that you choose to use. Its price is discarding the card that bears it.
- name: Block
  means: The blocking card lies on another card, which counts for nothing while it is covered. Discarding the
    blocker frees it, and it stays in play for as long as the blocker does. When the turn's end discards the
    blocker, the covered card goes too, even one with Stays in play, since that effect is covered as well.
- name: Defeat
  means: What certain enemies allow you to do to them. The enemy's own card gives the result in brackets; most
    are turned or destroyed.
- name: Destroy
  means: The card leaves the game for good, and its fame with it. Where no card is named, the effect means its
    own card.
- name: Destroy Effect
  means: An effect that you choose to use. Its price is destroying the card that bears it.
- name: Discover
  means: Take the card with that number out of the box. It begins in your discard pile.
- name: Forced Triggered Effect
  means: An effect that you have to carry out whenever the moment that it names arrives.
- name: Passive Effect
  means: An effect that holds all the time. You cannot switch it off.
- name: Permanent
  means: The card stays out of the deck and is active at all times. For all that, it is never "in play".
- name: Purge
  means: Cards are destroyed, yet their fame stays yours. For Purge X, shuffle the deck and deal it in groups
    of X, setting aside 1 friendly card from each, until too few cards remain for a full group. Add up the fame
    set aside, write it on a sticker 16 for the score path on the box, and destroy those cards.
- name: Reset
  means: Turn the card back to where it began, with its number at the top.
- name: Stays in play
  means: The end of a turn does not discard this card. Producing with it or using it does, and so does the end
    of the round.
- name: Time Effect
  means: An effect that you choose to use and that ends your turn. Its card is discarded, unless it is permanent.
- name: Triggered Optional Effect
  means: An effect that you may use or pass over when the moment that it names arrives, such as the card being
    played or the turn ending.
- name: Undiscover
  means: Reset the card and file it back among the undiscovered cards, in the place given by its number and its
    set's seal.
- name: Variable Production
  means: Producing gives just one of the choices shown. A resource sticker on the card is gained as well,
    whichever you pick.

# Words of the game that no card prints as a keyword. A card has one if it uses one of the spellings.
- name: Advance
  means: Play 2 more cards from the top of the deck. You may do so as often as you like in a turn.
  spellings: [advance, advances, advancing]
- name: Boost
  means: Give a card a resource sticker of a kind that it produces already.
  spellings: [boost, boosts, boosted]
- name: Cross out
  means: Strike something off the card with a pen. That stage goes without it for good; its other stages keep
    theirs.
  spellings: [cross out, crosses out, crossed out]
- name: Discard
  means: The card goes to the discard pile, and is back in the deck for the next round.
  spellings: [discard, discards, discarded, discarding]
- name: Downgrade
  means: Turn a card back to a stage that upgrades to the one that it is on.
  spellings: [downgrade, downgrades, downgraded]
- name: Fame
  means: Your score. A card is worth what its current stage shows, with its stickers; purged fame is added to
    that.
  spellings: [fame]
- name: Flip
  means: Turn the card over, as a horizontal arrow shows. That swaps stages 1 and 4, or 2 and 3.
  spellings: [flip, flips, flipped, flipping]
- name: Friendly
  means: Any card whose current stage is not negative.
  spellings: [friendly]
- name: In play
  means: Face up in the play area. Cards in the deck or the discard pile are not in play, nor are blocked or
    permanent ones.
  spellings: [in play]
- name: Mark
  means: Cross a box with a pen, or add a stroke to a tally. A mark stays with the stage that it is on.
  spellings: [mark, marks, marked, marking]
- name: Negative
  means: A stage with a red banner, or a skull in later printings. A purge cannot take such a card.
  spellings: [negative]
- name: Parchment
  means: A card of instructions. Carry them out when you discover it, and then destroy it.
  spellings: [parchment, parchments]
- name: Production
  means: "The resources that a card gives when you discard it to produce: its large icons and its resource
    stickers, less what is crossed out."
  spellings: [production, produce, produces, producing]
- name: Rotate
  means: Turn the card upside down, as a vertical arrow shows. That swaps stages 1 and 2, or 3 and 4.
  spellings: [rotate, rotates, rotated, rotating]
- name: Round
  means: One pass through the deck. Before the next, new cards are discovered and the deck is shuffled.
  spellings: [round, rounds]
- name: Sticker
  means: Goes on the stage that is face up, and counts only while that stage is. In the later print, a stage
    that produces 9 resources takes no more resource stickers.
  spellings: [sticker, stickers]
- name: Upgrade
  means: Pay the cost in one of the card's brown boxes and turn the card as that box's arrow shows. The card
    is discarded, and your turn ends.
  spellings: [upgrade, upgrades, upgraded, upgrading]

# Words that several later boxes share. Each is listed once a discovered card uses it.
- name: Blessed
  means: A card with the white star, printed or as sticker 38. It does nothing alone; other cards ask for it.
  spellings: [bless, blessed, blessing]
  secret: true
- name: Equip
  means: Equipment has a third banner, which names the kind of card that can hold it. What is printed on yellow
    works only while it is held; its fame counts either way.
  spellings: [equip, equips, equipped, equipment]
  secret: true
- name: Tab
  means: Fold the sticker over the card's top edge, so that it shows in the deck. It holds for every stage.
  spellings: [tab, tabs, tabbed]
  secret: true
