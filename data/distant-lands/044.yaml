number: 44
printed_titles: [Gossip]
stages:
  - stage: 1
    name: Spooky Tavern
    tags: [event]
    permanent: true
    negative: true
    effects:
      - type: time
        does: 'Pay 3 coins to discover one of: 155 (brawl), 156 (gossip), 157 (refreshments).'
        steps:
          - do: choose
            text: What do you pay for?
            branches:
              - {label: a brawl (155), steps: [{do: discover, cards: [155]}]}
              - {label: gossip (156), steps: [{do: discover, cards: [156]}]}
              - {label: refreshments (157), steps: [{do: discover, cards: [157]}]}
      - type: forced
        does: When the round ends, destroy this card.
        when: end_of_round
        steps: [{do: destroy}]
    leads_to: [155, 156, 157]
    keywords: [Destroy]
