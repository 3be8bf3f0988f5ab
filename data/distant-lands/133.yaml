number: 133
printed_titles: [Nin'Gari]
stages:
  - stage: 1
    name: River Snake
    tags: [enemy]
    negative: true
    effects:
      - type: forced
        does: With a person in play who is not Nin'Gari, flip this card; it turns permanent, blocking that person.
        steps: [{do: turn, stage: 4}]
      - type: activated
        does: At the cost of destroying 1 friendly Nin'Gari, it is defeated and destroyed.
        steps: [{do: destroy, target: {tags: [nin'gari], cost: true, friendly: true, in_play: true}}, {do: destroy}]
    turns_to: [4]
    defeat: [{do: destroy}]
    keywords: [Block, Defeat, Destroy]
  - stage: 4
    name: Snake Venom
    tags: [event]
    permanent: true
    negative: true
    effects:
      - type: text
        does: It keeps blocking the person (not Nin'Gari) caught by the front side.
      - type: forced
        does: As the turn ends, 1 box is marked. With every box marked, both the blocked person and this card
          are destroyed.
        steps: [{do: mark, count: 1}]
      - type: activated
        does: At the cost of destroying 1 friendly Nin'Gari, destroy this card.
        steps: [{do: destroy, target: {tags: [nin'gari], cost: true, friendly: true, in_play: true}}, {do: destroy}]
    tracks:
      - boxes: 4
        complete:
          - do: destroy
            target: {tags: [person], without_tags: [nin'gari], in_play: true}
            text: the person that it blocks
          - {do: destroy}
    keywords: [Block, Destroy]
