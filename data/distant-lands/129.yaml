number: 129
printed_titles: [City of Gold]
stages:
  - stage: 1
    name: Nin'Gari Chief
    tags: [enemy, nin'gari]
    negative: true
    effects:
      - type: activated
        does: 'Pay 5 goods: flip this card.'
        steps: [{do: turn, stage: 4}]
      - type: activated
        does: 'Pay 2 swords: it is defeated and discarded.'
      - type: forced
        does: Any friendly Nin'Gari that is in play, at any time, gets turned to its negative side where that
          can be done.
        steps:
          - do: call
            function: turn_hostile
            target: {tags: [nin'gari], every: true, optional: true, friendly: true, in_play: true}
    turns_to: [4]
    defeat: [{do: remind, text: Discard the defeated enemy.}]
    keywords: [Defeat]
  - stage: 4
    name: Nin'Gari Chief
    tags: [person, nin'gari]
    fame: 5
    effects:
      - type: destroy
        does: 'Also destroy 3 more friendly Nin''Gari, from play or the discard pile: discover 147 (City of Gold).'
        steps:
          - {do: destroy, target: {tags: [nin'gari], count: 3, cost: true, friendly: true, in_play: true}}
          - {do: discover, cards: [147]}
          - {do: destroy}
    leads_to: [147]
