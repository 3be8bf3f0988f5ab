number: 20
parchment: true
other_words: [set sail, departure, voyage, embark, take with me]
stages:
  - stage: 1
    name: STOP!
    effects:
      - type: text
        does: 'Step 1: all your seafaring and cargo cards make up a new deck.'
        when: revealed
        steps: [{do: call, function: set_sail, count: 6}]
      - type: text
        does: 'Step 2: at most 6 persons join it, not counting the seafaring persons of step 1.'
      - type: text
        does: 'Step 3: every other card, permanent ones too, goes into your kingdom''s box and sits out the rest
          of the expansion.'
      - type: text
        does: 'Warning: any person taken along may be lost. Flip this card.'
    turns_to: [4]
  - stage: 4
    name: STOP!
    effects:
      - type: text
        does: 'Flip every cargo and invert its marks: with N boxes marked on the front, mark all but the first
          N on the back, gaining no resources.'
        when: revealed
        steps: [{do: call, function: flip_cargo}]
      - type: text
        does: 'This round discovers 7 cards rather than 2: 21, 22, 23, 24, 25, 26 and 27. The first 4 (21-24)
          are permanent and stay out of the deck.'
        when: revealed
        steps: [{do: discover, cards: [21, 22, 23, 24, 25, 26, 27]}]
    leads_to: [21, 22, 23, 24, 25, 26, 27]
