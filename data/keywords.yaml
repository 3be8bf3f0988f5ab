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
