number: 141
stages:
  - stage: 1
    name: Jaguar Hunt
    tags: [expedition]
    permanent: true
    fame: -3
    upgrades: [{to: 2, cost: {person: 2, sword: 1, coin: 1}}]
  - stage: 2
    name: Jaguar Den
    tags: [expedition]
    permanent: true
    fame: -3
    upgrades: [{to: 3, cost: {person: 2, sword: 2}}]
    effects:
      - type: forced
        does: 'On being revealed: discover 132 (Jaguar).'
        when: revealed
        steps: [{do: discover, cards: [132]}]
    leads_to: [132]
  - stage: 3
    name: Battle Plan
    tags: [expedition]
    permanent: true
    upgrades: [{to: 4, cost: {person: 2, sword: 3}}]
  - stage: 4
    name: Hunting Trophy
    tags: [item, furniture]
    produces: [{coin: 1}]
    fame: 7
    effects:
      - type: activated
        does: 1 Jaguar is destroyed.
        steps: [{do: destroy, target: {titles: [Jaguar], also_titled: [Enraged Jaguar], cost: true, in_play: true}}]
    keywords: [Destroy]
    rulings:
      - 'The Jaguar has to be in play: from the 2nd edition on, effects reach only cards in play by default.'
      - 'Our ruling: [[dl:132/4]] is a Jaguar too, as is any other card with that title.'
