number: 33
printed_titles: [Lumberjack, Food Barns, Fishing Boat, Army, Grand Army]
stages:
  - stage: 1
    name: Engineer
    tags: [person]
    upgrades: [{to: 4, cost: {wood: 2, metal: 2}}]
    effects:
      - type: activated
        does: 'Pick one: destroy a Lumberjack in play and discover 100; a Food Barns in play and discover 101;
          or a Fishing Boat in play and discover 102.'
        steps:
          - do: choose
            text: What do you destroy?
            branches:
              - label: a Lumberjack
                steps:
                  - {do: destroy, target: {titles: [Lumberjack], cost: true, in_play: true}}
                  - {do: discover, cards: [100]}
              - label: a Food Barns
                steps:
                  - {do: destroy, target: {titles: [Food Barns], cost: true, in_play: true}}
                  - {do: discover, cards: [101]}
              - label: a Fishing Boat
                steps:
                  - {do: destroy, target: {titles: [Fishing Boat], cost: true, in_play: true}}
                  - {do: discover, cards: [102]}
    leads_to: [100, 101, 102]
    keywords: [Destroy]
  - stage: 4
    name: Trebuchet
    tags: [building]
    produces: [{sword: 1}]
    fame: 1
    effects:
      - type: destroy
        does: One enemy that is in play, in the discard pile or permanent is defeated; Army or Grand Army then
          gets its next box marked.
        steps:
          - {do: defeat, target: {tags: [enemy], called: enemy that prints a defeat, among: all, cost: true, in_play: true}}
          - {do: mark, count: 1, target: {titles: [Army, Grand Army], among: all, every: true}}
          - {do: destroy}
    keywords: [Defeat]
