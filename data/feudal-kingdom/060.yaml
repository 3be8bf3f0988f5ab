number: 60
printed_titles: [Missionary]
stages:
  - stage: 1
    name: Skilled Bandit
    tags: [enemy]
    negative: true
    fame: -5
    effects:
      - type: forced
        does: On being played, it blocks 3 cards that have production.
      - type: activated
        does: 'Pay 3 swords: this card is defeated and destroyed, and you take 3 resources of your choice.'
        steps: [{do: destroy}]
      - type: text
        does: A Missionary is able to flip this card.
    turns_to: [4]
    turned_by: a Missionary
    defeat: [{do: destroy}]
    keywords: [Block, Defeat, Destroy]
  - stage: 4
    name: Worker
    tags: [person]
    effects:
      - type: activated
        does: Take the resources that one building of your choice in play produces.
