number: 19
parchment: true
other_words: [ship check, too few ships, not enough ships, free ship upgrades]
stages:
  - stage: 1
    name: STOP!
    effects:
      - type: text
        does: 'Count the ships in your deck. With at least 4: skip the rest and go on to the next card.'
        when: revealed
        steps:
          - do: call
            function: four_ships
            count: 4
            text: Upgrade cards at no cost until there are 4 ships. Each upgrade destroys 1 friendly card that
              produces wood, if there is one.
          - {do: call, function: read_next_card}
      - type: text
        does: 'With fewer: upgrade cards of your deck at no cost until there are 4 ships; only cards that become
          ships qualify. Each upgrade destroys 1 friendly card that produces wood, if there is one. Then go on
          to the next card.'
    keywords: [Destroy]
    rulings:
      - The upgrades are compulsory and stop at 4 ships. Only the ship tag counts; seafaring alone does not.
      - Once the deck has no wood producer left, the remaining upgrades destroy nothing.
