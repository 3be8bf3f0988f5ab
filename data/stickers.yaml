- {number: 1, name: coin, gives: 1 coin as production, resource: coin}
- {number: 2, name: wood, gives: 1 wood as production, resource: wood}
- {number: 3, name: stone, gives: 1 stone as production, resource: stone}
- {number: 4, name: metal, gives: 1 metal as production, resource: metal}
- {number: 5, name: sword, gives: 1 sword as production, resource: sword}
- {number: 6, name: goods, gives: 1 goods as production, resource: goods}
- {number: 7, name: stays in play, gives: Stays in play, stays_in_play: true}
- {number: 8, name: 2 fame, gives: 2 fame, fame: 2}
- {number: 10, name: 5 fame, gives: 5 fame, fame: 5}
- {number: 11, name: knight, gives: the tag knight, tag: knight}
- {number: 12, name: effect, gives: an effect for the card that awaits it, goes_on: its own card}
- {number: 13a, name: score path, gives: a place on the score path for Distant Lands, goes_on: the box}
- {number: 16, name: written fame, gives: the fame that you write on it, write_in: true}
- {number: 17, name: starts in play, gives: a start in play each round, secret: true}
- {number: 18, name: under the deck, gives: an effect that puts the card under the deck, secret: true}
- {number: 38, name: blessed, gives: the tag blessed, tag: blessed, secret: true}
- {number: 48, name: guild, gives: what it shows, secret: true}
- {number: 53, name: unicorn, gives: a tab with the tag unicorn, tag: unicorn, tab: true, secret: true}
# Adventures' first print has the number 54 on two cards, for two different stickers.
- {number: 54, name: armor, gives: the tag armored, tag: armored, secret: true}
- {number: 54a, name: rider, gives: an effect that plays the card with the unicorn tab, secret: true}
- {number: 55, name: breastplate, gives: the tag armored, tag: armored, secret: true}
- {number: 56, name: noble, gives: the tag noble, tag: noble, secret: true}
- {number: 57, name: magical, gives: the tag magical, tag: magical, secret: true}
- {number: 59a, name: red scarf, gives: a red scarf, tag: red scarf, secret: true}
- {number: 59b, name: yellow scarf, gives: a yellow scarf, tag: yellow scarf, secret: true}
- {number: 59c, name: pink scarf, gives: a pink scarf, tag: pink scarf, secret: true}
- {number: 59d, name: green scarf, gives: a green scarf, tag: green scarf, secret: true}
- {number: 59e, name: purple scarf, gives: a purple scarf, tag: purple scarf, secret: true}
- {number: 59f, name: white scarf, gives: a white scarf, tag: white scarf, secret: true}
- {number: 60, name: road, gives: a tab with the tag road, tag: road, tab: true, secret: true}
- number: 61
  name: infection
  gives: the tag infected, and 2 boxes of which the second destroys the card
  tag: infected
  boxes: 2
  complete: [{do: destroy, by_negative: true}]
  secret: true
- {number: 62, name: science, gives: 1 science as production, resource: science, secret: true}
- {number: herbs, name: herbs, gives: 1 herbs as production, resource: herbs, secret: true}
- {number: 63, name: cavalry, gives: a tab with the tag cavalry, tag: cavalry, tab: true, secret: true}
- {number: 66, name: smoke, gives: what it shows, secret: true}
- {number: 86a, name: authority, gives: an effect for the card that awaits it, goes_on: its own card, secret: true}
- {number: 86b, name: friendship, gives: an effect for the card that awaits it, goes_on: its own card, secret: true}
- {number: 87a, name: alchemy, gives: an effect for the card that awaits it, goes_on: its own card, secret: true}
- {number: 87b, name: conjure, gives: an effect for the card that awaits it, goes_on: its own card, secret: true}
- {number: 88a, name: fireball, gives: an effect for the card that awaits it, goes_on: its own card, secret: true}
- {number: 88b, name: transform, gives: an effect for the card that awaits it, goes_on: its own card, secret: true}
- {number: 89a, name: summon, gives: an effect for the card that awaits it, goes_on: its own card, secret: true}
- {number: 89b, name: wonders, gives: an effect for the card that awaits it, goes_on: its own card, secret: true}
