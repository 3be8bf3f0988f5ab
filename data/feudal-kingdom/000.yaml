number: 0
parchment: true
stages:
  - stage: 1
    name: WELCOME
    effects:
      - type: text
        does: Before the pack is opened, learn the game from the rules or the QR-linked tutorial, and learn the
          golden rules on the back.
      - type: text
        does: Cards are shuffled, rotated or flipped only when a rule says so.
        when: revealed
        steps: [{do: discover, count: 10, in_order: true}]
  - stage: 4
    name: Golden Rules
    effects:
      - type: text
        does: 'Golden rule 1: only a rule can rotate or flip a card.'
      - type: text
        does: 'Golden rule 2: every side of a card in play or in the discard pile is open to view; cards in the
          box stay unseen until discovered.'
      - type: text
        does: 'Golden rule 3: every round after the first opens with discovering the box''s next 2 cards.'
      - type: text
        does: 'Golden rule 4: any change of orientation, by upgrade or effect, discards that card at once.'
      - type: text
        does: 'Golden rule 5: the turn is over after an upgrade.'
