number: 56
parchment: true
printed_titles: [Planning, Well Prepared, Trail Scout, Man Overboard!, Lose Cargo!, Repairs Needed, Rats, Lots of Rats]
other_words: [landfall, landing, arrival, arrive]
stages:
  - stage: 1
    name: STOP!
    effects:
      - type: text
        does: 'Flip Planning to Well Prepared, with the marks inverted: leave as many boxes free there as Planning
          had marks, and cross out the rest.'
        when: revealed
        steps:
          - do: call
            function: invert_marks
            target: {titles: [Planning], among: all, every: true}
      - type: text
        does: Trail Scout gets sticker 12 if he sailed with you; left at home, he gets none.
        when: revealed
        steps:
          - do: sticker
            stickers: [[12]]
            target: {titles: [Trail Scout], every: true, without_sticker: 12}
      - type: text
        does: Every Man Overboard!, Lose Cargo! and Repairs Needed left in your deck is destroyed; Rats and Lots
          of Rats all remain.
        when: revealed
        steps:
          - do: destroy
            target: {titles: [Man Overboard!, Lose Cargo!, Repairs Needed], every: true}
      - type: text
        does: Every seafaring card of yours goes into the box with the main kingdom, out of use until later.
        when: revealed
        steps:
          - {do: stow, target: {tags: [seafaring], among: all, every: true}}
          - {do: call, function: landfall}
      - type: text
        does: 'This round''s discovery is 4 cards rather than 2: 57, 58, 59 and 60.'
        when: revealed
        steps: [{do: discover, cards: [57, 58, 59, 60]}]
    leads_to: [57, 58, 59, 60]
    stickers: [12]
    keywords: [Destroy]
