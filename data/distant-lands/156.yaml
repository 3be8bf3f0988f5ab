number: 156
stages:
  - stage: 1
    name: Gossip
    effects:
      - type: text
        does: As the round ends, the main deck stored in your box undergoes a Purge 10 and goes back into the
          box.
        when: end_of_round
        anywhere: true
        steps: [{do: purge, count: 10, at_home: true}, {do: turn, stage: 4}]
      - type: text
        does: After that, flip this card.
    turns_to: [4]
    keywords: [Purge]
  - stage: 4
    name: Sea Serpent Amulet
    tags: [item]
    fame: 10
    effects:
      - type: destroy
        does: The whole discard pile is shuffled back into your deck.
        steps: [{do: destroy}]
