number: 113
stages:
  - stage: 1
    name: Pirate
    tags: [enemy]
    negative: true
    stays_in_play: true
    effects:
      - type: activated
        does: 'Pay 3 swords: it is defeated and flips.'
        steps: [{do: turn, stage: 4}]
      - type: forced
        does: As the round ends, 1 person or 1 cargo is destroyed; after that, destroy this card.
        when: end_of_round
        steps: [{do: destroy, target: {tags: [person, cargo], in_play: true}}, {do: destroy}]
    turns_to: [4]
    defeat: [{do: turn, stage: 4}]
    keywords: [Destroy, Defeat]
  - stage: 4
    name: Pirate Loot
    tags: [item, loot]
    effects:
      - type: destroy
        does: You get 4 metal.
        steps: [{do: destroy}]
