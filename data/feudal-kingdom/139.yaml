number: 139
parchment: true
stages:
  - stage: 1
    name: STOP!
    effects:
      - type: text
        does: Final card; it only shows which end of the deck is the back.
      - type: text
        does: 'Once the game is over, destroy it creatively; posting that online with #kingdomlegacy and #fryxgames
          enters a draw for an expansion.'
  - stage: 4
    name: STOP!
    effects:
      - type: text
        does: Shows the deck's back end.
      - type: text
        does: 'Once the game is over, destroy it creatively; posting that online with #kingdomlegacy and #fryxgames
          enters a draw for an expansion.'
