number: 23
parchment: true
printed_titles: [Army, Treasury, Export]
stages:
  - stage: 1
    name: STOP!
    effects:
      - type: text
        does: View the 4 cards 24-27, and only then choose between restarting the game and going on.
        when: revealed
        steps:
          - do: choose
            text: Look at 24-27. Do you go on?
            branches:
              - {label: go on, steps: [{do: discover, cards: [24, 25, 26, 27]}]}
              - {label: start the game again, steps: [{do: call, function: restart}]}
      - type: text
        does: 'If you go on, discover all of 24-27. The legacy part begins: cards change for good, and no restart
          is possible from here.'
      - type: text
        does: The back explains the new rules.
    leads_to: [24, 25, 26, 27]
    shows: [24, 25, 26, 27]
  - stage: 4
    name: STOP!
    effects:
      - type: text
        does: '25, 26 and 27 are permanent: kept out of the deck, never discarded, always on view and active,
          yet not in play.'
      - type: text
        does: Track cards (Army, Treasury) give fame for swords or coins, and using one ends the turn.
      - type: text
        does: The tally card (Export) turns goods into stickers, cards and other rewards without ending the turn.
      - type: text
        does: The game is too short to finish every track.
    mentions: [25, 26, 27]
