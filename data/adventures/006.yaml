number: 6
stages:
  - stage: 1
    name: Ghost Ship
    tags: [enemy]
    negative: true
    fame: -3
    upgrades: [{to: 4, cost: {coin: 3, goods: 3}}]
    effects:
      - type: forced
        does: 'On being played: the deck''s bottom card is discarded.'
      - type: activated
        does: 'Pay 4 swords to defeat it: destroy this card.'
        steps: [{do: destroy}]
    defeat: [{do: destroy}]
    keywords: [Defeat, Destroy]
  - stage: 4
    name: Wheel of Fortune
    tags: [item]
    fame: 3
    effects:
      - type: forced
        does: 'On being played: it blocks the deck''s bottom card.'
      - type: passive
        does: Production is doubled on every card that has a tag in common with the blocked card.
    keywords: [Block]
    rulings:
      - Only production is doubled, not what effects give, and only once however many tags are shared. With an
        empty deck it blocks nothing.
