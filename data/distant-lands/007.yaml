number: 7
parchment: true
stages:
  - stage: 1
    name: STOP!
    effects:
      - type: text
        does: Discover the 6 cargo cards 8, 9, 10, 11, 12 and 13.
        when: revealed
        steps: [{do: discover, cards: [8, 9, 10, 11, 12, 13]}]
      - type: text
        does: Resources fill their tracks. They are not permanent, so a cargo can be filled by its effect only
          while it is in play.
      - type: text
        does: At departure, each track sets how much of its resource goes to the new land; every kind will be
          needed.
    leads_to: [8, 9, 10, 11, 12, 13]
