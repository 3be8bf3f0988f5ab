number: 73
stages:
  - stage: 1
    name: Nin'Gari Craftsman
    tags: [person, nin'gari]
    produces: [{wood: 1}, {stone: 1}]
    upgrades: [{to: 4, also: 1 friendly Nin'Gari}]
    effects:
      - type: forced
        does: When 2 enemy Nin'Gari are in play alongside this card, rotate it.
        steps: [{do: turn, stage: 2}]
    turns_to: [2]
  - stage: 2
    name: Nin'Gari
    tags: [enemy, nin'gari]
    negative: true
    upgrades: [{to: 1, cost: {person: 2, goods: 2}}]
  - stage: 3
    name: Nin'Gari Design
    tags: [crafting, item]
    effects:
      - type: time
        does: Rotate this card; the stage it lands on (Equipped Craftsman) gets 1 mark.
        steps: [{do: turn, stage: 4}, {do: mark, count: 1, if_possible: true}]
    turns_to: [4]
  - stage: 4
    name: Equipped Craftsman
    tags: [person, nin'gari]
    upgrades: [{to: 3, cost: {coin: 1, wood: 1, metal: 1}}]
    effects:
      - type: text
        does: You may treat it as 1 furniture per mark.
      - type: activated
        does: Once per mark, swap 1 resource for a different one.
    tracks: [{boxes: 3}]
    counts_as_per_mark: furniture
