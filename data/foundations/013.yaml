number: 13
skull: true
stages:
  - stage: 1
    name: Rats
    tags: [enemy]
    symbols: [infected]
    negative: true
    fame: -2
    effects:
      - type: forced
        does: On being played, it brings the deck's top card into play.
      - type: activated
        does: Undiscover this card by discarding 1 card that produces swords.
        steps: [{do: undiscover}]
    keywords: [Undiscover]
