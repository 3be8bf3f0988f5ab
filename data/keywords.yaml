# `means` defines an entry. `notes`, `icons` and `other_words` serve `kl ask`, and the page explains an icon by
# its key under `icons`. The other words are never shown.
- name: Activated Effect
  means: An effect that you choose to use. Its price is discarding the card that bears it.
  notes:
    - A card is discarded either to produce or to use its activated effect, never for both at once. Using the
      effect does not end your turn.
  icons:
    activated: Its icon is a tick on a green card.
  other_words: [tick, check mark, ✓, ✔, ✅, check icon, check symbol, green tick, green check, green card icon, activate, activated, activation,
    active ability, action]
- name: Block
  means: The blocking card lies on another card, which counts for nothing while it is covered. Discarding the
    blocker frees it, and it stays in play for as long as the blocker does. When the turn's end discards the
    blocker, the covered card goes too, even one with Stays in play, since that effect is covered as well.
  notes:
    - "A blocked card counts for nothing: it is not in play, and cannot produce, use an effect or be upgraded
      until it is free again."
    - All the effects of a blocked card are off, passive ones too. It cannot be discarded to pay for anything,
      and does not count for other cards.
  other_words: [cover, on top of another, on top of the other, covered card, card underneath, blocker, blocked card, blocking card, unblock, lock]
- name: Defeat
  means: What certain enemies allow you to do to them. The enemy's own card gives the result in brackets; most
    are turned or destroyed.
  notes:
    - An enemy can be defeated only if its own card says what a defeat does to it. Most name a price in swords.
  other_words: [beat, kill, fight, slay, vanquish, overcome, attack, combat, enemy, defeat an enemy, kill an enemy,
    get rid of an enemy]
- name: Destroy
  means: The card leaves the game for good, and its fame with it. Where no card is named, the effect means its
    own card.
  notes:
    - A destroyed card is gone forever and scores nothing. A purged card is destroyed too, but its fame is kept.
    - A destroyed card never comes back.
  other_words: [kill, trash, remove, rip up, tear up, get rid of, throw away, exile, sacrifice, lose, destruction,
    remove from the game]
- name: Destroy Effect
  means: An effect that you choose to use. Its price is destroying the card that bears it.
  icons:
    destroy: Its icon is a red card torn in two. Inside a sentence, that icon means "destroy this card".
  other_words: [torn card, ripped card, broken card, split card, torn red card, ripped red card, torn, ripped,
    cracked card, cut in half, torn in half, ripped in half, broken red card, red broken card, destroy icon,
    destroy symbol, destroy ability]
- name: Discover
  means: Take the card with that number out of the box. It begins in your discard pile.
  notes:
    - Cards in the box may not be looked at until they are discovered. Every stage of a discovered card may be
      looked at, on its front and its back.
    - A newly discovered card goes neither into play nor on top of the deck. It is shuffled in with the other
      discarded cards for the next round, unless it is permanent or a parchment.
  other_words: [unlock, find, discovery, new card, discovered card]
- name: Forced Triggered Effect
  means: An effect that you have to carry out whenever the moment that it names arrives.
  notes:
    - "A forced effect is compulsory: you cannot skip it, and you need not discard the card for it."
  icons:
    forced: Its icon is a red lightning bolt.
  other_words: [red lightning, red bolt, red flash, red lightning bolt, orange lightning, lightning, bolt,
    lightning bolt, thunderbolt, ⚡, flash, zigzag, forced, forced effect, forced trigger, mandatory effect, triggered effect,
    trigger]
- name: Passive Effect
  means: An effect that holds all the time. You cannot switch it off.
  notes:
    - A passive effect is always active, whether you want it or not. It is no choice and costs no discard.
  icons:
    passive: Its icon is an infinity sign, like an 8 on its side.
  other_words: [infinity, infinite, ∞, ♾, loop, sideways 8, figure 8, passive, passive ability, ongoing effect,
    continuous effect, static effect, always on]
- name: Permanent
  means: The card stays out of the deck and is active at all times. For all that, it is never "in play".
  notes:
    - A permanent card is never shuffled into the deck and never discarded, not even at the end of a round. It
      lies on the table, apart from the play area. Its fame counts for your score like any other.
    - An effect that needs a card in play cannot pick a permanent card.
  icons:
    permanent: Its sign is a strip of grey masonry along the top edge of the card.
  other_words: [perm, permanent card, brick, brick border, wall along the top, stone border, grey border, wall border]
- name: Purge
  means: Cards are destroyed, yet their fame stays yours. For Purge X, shuffle the deck and deal it in groups
    of X, setting aside 1 friendly card from each, until too few cards remain for a full group. Add up the fame
    set aside, write it on a sticker 16 for the score path on the box, and destroy those cards.
  notes:
    - The number of a purge is the size of the groups. A Purge 12 takes 1 card of every 12, so a lower number
      removes more cards.
    - Purged cards leave the game, but you keep their fame, which counts in every later score.
    - A purge takes only friendly cards, so you cannot pick an enemy or another negative card. The leftover
      cards, too few for a last full pile, are not purged.
    - Permanent cards are not in the deck, so they are not dealt. They are purged only where the instruction names
      them as well.
  other_words: [cull, purge x, purged fame]
- name: Reset
  means: Turn the card back to where it began, with its number at the top.
  notes:
    - A reset card shows stage 1 again. Resetting does not erase its marks or remove its stickers; each stays on the stage that it
      was put on.
  other_words: [revert, starting side, first stage, original side, original orientation,
    starting orientation]
- name: Stays in play
  means: The end of a turn does not discard this card. Producing with it or using it does, and so does the end
    of the round.
  notes:
    - Stays in play lasts from turn to turn, but not into the next round.
  icons:
    stays: It is printed after the infinity sign, or added with sticker 7.
  other_words: [remains in play, stay out, stays on the table, keep in play, sticky]
- name: Time Effect
  means: An effect that you choose to use and that ends your turn. Its card is discarded, unless it is permanent.
  notes:
    - Nothing more is played after a time effect, so a turn has at most 1, unless a card lets the turn go on.
  icons:
    time: Its icon is an hourglass.
  other_words: [hourglass, ⌛, ⏳, sandglass, sand timer, egg timer, sand clock, timer, clock, timed effect, time ability]
- name: Triggered Optional Effect
  means: An effect that you may use or pass over when the moment that it names arrives, such as the card being
    played or the turn ending.
  notes:
    - You do not have to use an optional effect. Its card is not discarded for it, unless the effect says so.
    - A "when played" or "end of turn" effect is optional with a yellow bolt, and forced with a red one.
  icons:
    optional: Its icon is a yellow lightning bolt.
  other_words: [yellow lightning, yellow bolt, yellow flash, yellow lightning bolt, white lightning, lightning,
    bolt, lightning bolt, ⚡, flash, zigzag, end of turn effect, optional effect, optional trigger, optional triggered effect, triggered effect, trigger,
    when played]
- name: Undiscover
  means: Reset the card and file it back among the undiscovered cards, in the place given by its number and its
    set's seal.
  notes:
    - An undiscovered card is not destroyed. It keeps its stickers and marks, and can be discovered again.
  other_words: [back in the box, back into the box, back to the box, return to the box, rebox]
- name: Variable Production
  means: Producing gives just one of the choices shown. A resource sticker on the card is gained as well,
    whichever you pick.
  icons:
    slash: "Its sign is a slash between the resources: you get one or the other, not both."
  other_words: [slash, /, line between, diagonal line, slanted line, either or, variable, split production, choice of resources,
    choice of production, production options, two productions]

# Words of the game that no card prints as a keyword. A card has one if it uses one of the spellings.
- name: Advance
  means: Play 2 more cards from the top of the deck. You may do so as often as you like in a turn.
  spellings: [advance, advances, advancing]
  notes:
    - There is no limit on how many times you advance in a turn while the deck lasts, but each advance loses
      the resources that you hold.
  other_words: [draw, more cards, draw more, draw cards, extra cards]
- name: Boost
  means: Give a card a resource sticker of a kind that it produces already.
  spellings: [boost, boosts, boosted]
  notes:
    - Boosting raises a production by 1. A card with no production cannot be boosted.
  other_words: [buff]
- name: Choose a side
  means: When you discover such a card, pick which of its two sides is face up, with the number at the top. You
    cannot change that later.
  spellings: [pick a side]
  icons:
    sides: Its sign is a row of red arrows along the top edge of the card.
  other_words: [red arrows, two sided, double sided, which side, change sides, switch sides]
- name: Cross out
  means: Strike something off the card with a pen. That stage goes without it for good; its other stages keep
    theirs.
  spellings: [cross out, crosses out, crossed out]
  notes:
    - Crossing out is permanent. You really write on the card, and what is crossed out never comes back.
  other_words: [cross off, strike out, strike through, scratch out, scribble out, scribble, crossed]
- name: Discard
  means: The card goes to the discard pile, and is back in the deck for the next round.
  spellings: [discard, discards, discarded, discarding]
  notes:
    - Unlike a destroyed card, a discarded card comes back when the deck is shuffled, and its fame still counts.
  other_words: [discard pile, graveyard]
- name: Downgrade
  means: Turn a card back to a stage that upgrades to the one that it is on.
  spellings: [downgrade, downgrades, downgraded]
  other_words: [demote, level down, degrade]
- name: Effect icons
  means: An effect begins with a green tick (activated), an hourglass (time), an infinity sign (passive), a yellow
    or red bolt (triggered) or a torn card (destroy). None is an exclamation mark or a triangle.
  spellings: [effect icon]
  other_words: [exclamation mark, exclamation point, exclamation, ❗, triangle, warning sign, ⚠, list of icons,
    all icons]
- name: Fame
  means: Your score. A card is worth what its current stage shows, with its stickers; purged fame is added to
    that.
  spellings: [fame]
  notes:
    - To calculate your final score, add up the fame on the face-up stage of every card, permanent ones too, and
      all purged fame. Other stages do not count, and negative fame is subtracted.
  icons:
    fame: Its icon is a gold rosette, a medal with ribbons, that holds a number.
    asterisk: An asterisk in the rosette means that the card's text says what it is worth.
  other_words: [vp, vps, victory points, points, pts, score, glory, prestige, medal, rosette, ribbon, badge,
    gold seal, award, asterisk, star in the rosette]
- name: Flip
  means: Turn the card over, as a horizontal arrow shows. That swaps stages 1 and 4, or 2 and 3.
  spellings: [flip, flips, flipped, flipping]
  notes:
    - A card is flipped only when a rule says so, and is then discarded at once, unless it is permanent.
  icons:
    flip: Its icon is a white horizontal arrow, pointing right or left.
  other_words: [horizontal arrow, sideways arrow, side arrow, right arrow, left arrow, arrow pointing right,
    arrow pointing left, arrow to the right, arrow, →, ➡, turn it over, turn a card over]
- name: Friendly
  means: Any card whose current stage is not negative.
  spellings: [friendly]
  notes:
    - A card with a red banner, such as an enemy, is not friendly. Every other card counts as friendly.
  other_words: [good card, friendly card, non negative]
- name: In play
  means: Face up in the play area. Cards in the deck or the discard pile are not in play, nor are blocked or
    permanent ones.
  spellings: [in play]
  notes:
    - An effect that names no place reaches only cards in play, and none in the deck or the discard pile.
    - An effect at the end of a round is the exception. All cards are discarded by then, so it can reach any of them.
  other_words: [play area, on the table, in hand, tableau]
- name: Mark
  means: Cross a box with a pen, or add a stroke to a tally. A mark stays with the stage that it is on.
  spellings: [mark, marks, marked, marking]
  notes:
    - The small boxes on a card are marked as its effect says. Marks are never erased, even when the card is
      turned.
  icons:
    mark: Its icon is a black X in a circle.
  other_words: [x, circled x, cross in a circle, checkbox, tick off, tick box, tally, little boxes, small boxes,
    squares]
- name: Negative
  means: A stage with a red banner, or a skull in later printings. A purge cannot take such a card.
  spellings: [negative]
  notes:
    - A negative card is one that is not friendly. Enemies are negative, and so are other red cards, such as many
      events.
  icons:
    skull: Its signs are a red banner behind the title and, in later printings, a skull beside the tags.
  other_words: [skull, 💀, ☠, crossbones, skull and crossbones, red banner, red card, bad card, negative card, unfriendly, non friendly,
    hostile]
- name: Parchment
  means: A card of instructions. Carry them out when you discover it, and then destroy it.
  spellings: [parchment, parchments]
  notes:
    - A parchment that comes up first is its round's only discovery, apart from the cards that it tells you to
      discover.
  other_words: [scroll, stop card, instruction card, story card]
- name: Production
  means: "The resources that a card gives when you discard it to produce: its large icons and its resource
    stickers, less what is crossed out."
  spellings: [production, produce, produces, producing]
  other_words: [income, output, yield, generate]
- name: Resource
  means: What cards produce, and what pays for upgrades and effects. The base game has coins, wood, stone, metal,
    swords and goods.
  spellings: [resource, resources]
  notes:
    - Resources that you have not spent are lost as soon as another card enters play, as when you advance. They
      cannot be saved up, and never carry over to the next turn.
  icons:
    coin: The icon of a coin is a round piece of gold.
    wood: The icon of wood is a brown log.
    stone: The icon of stone is a grey rock.
    metal: The icon of metal is a bar, or ingot.
    sword: The icon of a sword is a blade, like a dagger. Crossed swords are that resource too, 1 for each blade.
    goods: The icon of goods is a barrel.
  other_words: [currency, materials, barrel, ingot, log, trade goods, ⚔, 🗡]
- name: Rotate
  means: Turn the card upside down, as a vertical arrow shows. That swaps stages 1 and 2, or 3 and 4.
  spellings: [rotate, rotates, rotated, rotating]
  notes:
    - A card is rotated only when a rule says so, and is then discarded at once, unless it is permanent.
  icons:
    rotate: Its icon is a white vertical arrow, pointing down or up.
  other_words: [vertical arrow, down arrow, downward arrow, up arrow, arrow pointing down, arrow pointing downwards, arrow pointing up,
    arrow down, arrow, ↓, ⬇, spin, upside down, turn around, rotation]
- name: Round
  means: One pass through the deck. Before the next, new cards are discovered and the deck is shuffled.
  spellings: [round, rounds]
  notes:
    - A round ends when the deck has run out and its last turn is over. Then all cards in play are discarded.
    - Every round after the first starts by discovering the next 2 cards of the box, unless a card says otherwise.
      Then all cards but the permanent ones are shuffled into a new deck.
  other_words: [new round, between rounds, reshuffle]
- name: Score path
  means: The track on the game's box where each expansion gets a sticker 13, with your new score beside it.
  spellings: [score path]
  notes:
    - A kingdom can play at most 10 expansions, and each only once. Distant Lands counts as 2 of them.
  other_words: [score track, scoring track, how many expansions]
- name: Seal
  means: The emblem behind a card's number, which shows the box that the card is from. Before a number in a
    text, it tells you which set that number belongs to.
  spellings: [seal, seals]
  notes:
    - The seal of Distant Lands shows a galleon on blue.
  other_words: [ship icon, little ship, ship symbol, set symbol, expansion symbol, serial number, number at the top]
- name: Single use
  means: Once the effect has been used, cross it out on the card. It can never be used again.
  spellings: [single use]
  icons:
    once: Its icon, at the end of the effect, is a small strip of parchment with a red cross through it.
  other_words: [one time effect, one time, once only, one use, red cross, red x, crossed out box, crossed out scroll,
    crossed rectangle, envelope]
- name: Stage
  means: One of the up to 4 faces of a card. Only the one that is face up and upright counts. Stages 1 and 2 are
    on the front, and 4 and 3 on the back.
  spellings: [stage, stages]
  other_words: [orientation]
- name: Sticker
  means: Goes on the stage that is face up, and counts only while that stage is. In the later print, a stage
    that produces 9 resources takes no more resource stickers.
  spellings: [sticker, stickers]
  notes:
    - "A sticker does not move when its card is upgraded or turned: it stays with the stage that it was put on,
      and does not count on the card's other side."
    - The first print has no limit on the resource stickers of a card. In the later print and with Foundations,
      the maximum is a production of 9.
  icons:
    sticker: Stickers come on a sheet, and each has a number.
  other_words: [decal]
- name: Tag
  means: A word under a card's title that says what kind of card it is. Effects print the tags that they ask for
    in bold.
  spellings: [tag, tags]
  notes:
    - A friendly event has a pink banner, and cargo a brown one. A banner of 2 colours belongs to a card of both
      kinds.
  icons:
    land: A land has a green banner.
    building: A building has a grey banner.
    person: A person has a yellow banner.
    seafaring: A seafaring card has a blue banner.
  other_words: [card type, subtype, banner colour, bold word, green banner, grey banner, yellow banner, blue banner,
    pink banner, brown banner]
- name: Turn
  means: A turn starts with 4 cards played from the deck. An upgrade or a time effect ends it. At its end the
    cards in play are discarded, except those that stay in play.
  spellings: [the turn, a turn, each turn]
  notes:
    - The cards that start a turn are played all at once, and so are the 2 cards of an advance.
    - In a turn you may produce, use effects and advance, in any order. It is over when you upgrade, use a time
      effect or pass.
  other_words: [pass, starting hand, hand size]
- name: Upgrade
  means: Pay the cost in one of the card's brown boxes and turn the card as that box's arrow shows. The card
    is discarded, and your turn ends.
  spellings: [upgrade, upgrades, upgraded, upgrading]
  notes:
    - Since upgrading ends the turn, you cannot upgrade twice in a turn, unless a card lets the turn go on.
  icons:
    upgrade: Its sign is a brown box that holds the cost, with a white arrow.
  other_words: [brown box, level up, level it up, improve, evolve]

# Words of our own screens. They are always listed, so each is worded to give nothing away.
- name: Catching up
  means: Bringing the record level with your real cards after moves that you did not record. The deck check goes
    through your deck card by card, and mends what differs.
  spellings: [catch up, deck check]
  other_words: [out of sync, forgot to record]
- name: Fleet
  means: The cards that you play with in Distant Lands once you have sailed. The rest of your kingdom stays at home
    and is inactive, though its fame still counts.
  spellings: [fleet]
  other_words: [home kingdom]
- name: Main box
  means: The base game's box. Undiscovered cards of an expansion may be moved to its back, where they wait until
    an effect discovers them.
  spellings: [main box]
  other_words: [waiting cards]
- name: Stowed
  means: A card of yours that a rule has laid aside in the box. It is out of the deck and its effects are off, but
    it is not destroyed and its fame still counts.
  spellings: [stow, stowed]
  notes:
    - "[[dl:56/1]] stows the seafaring cards. They still belong to the fleet."
  other_words: [stowed card, stowed away]
- name: Untracked cards
  means: Cards that you hold but have not entered one by one. The record keeps them as a pile, which has only their
    total fame and perhaps their number, and asks you when a rule needs more.
  spellings: [untracked]
  other_words: [pile, not tracked, pile of cards]

# Words that several later boxes share. Each is listed once a discovered card uses it.
- name: Blessed
  means: A card with the white star, printed or as sticker 38. It does nothing alone; other cards ask for it.
  spellings: [bless, blessed, blessing]
  secret: true
  other_words: [white star]
- name: Equip
  means: Equipment has a third banner, which names the kind of card that can hold it. What is printed on yellow
    works only while it is held; its fame counts either way.
  spellings: [equip, equips, equipped, equipment]
  secret: true
  icons:
    equip: Its sign is a third banner, which begins with the word Equip.
  other_words: [gear, attach, wield]
- name: Tab
  means: Fold the sticker over the card's top edge, so that it shows in the deck. It holds for every stage.
  spellings: [tab, tabs, tabbed]
  secret: true
