number: 130
stages:
  - stage: 1
    name: Nin'Gari Witchdoctor
    tags: [enemy, nin'gari]
    negative: true
    effects:
      - type: activated
        does: 'Pay 4 goods: flip this card.'
        steps: [{do: turn, stage: 4}]
      - type: activated
        does: 'Pay 2 swords: it is defeated and discarded.'
      - type: forced
        does: As the turn ends, your deck's top card is destroyed if friendly; if it is not, this card stays in
          play.
        steps: [{do: destroy, target: {friendly: true, in_play: true}}]
    turns_to: [4]
    defeat: [{do: remind, text: Discard the defeated enemy.}]
    keywords: [Destroy, Defeat]
  - stage: 4
    name: Nin'Gari Witchdoctor
    tags: [person, mage, nin'gari]
    fame: 5
    effects:
      - type: forced
        does: 'On being played: 2 friendly cards in play are discarded; this card can be among them.'
      - type: activated
        does: Carry out 1 time effect; your turn does not end.
    keywords: [Time Effect]
