number: 69
parchment: true
printed_titles: [Nin'Gari]
stages:
  - stage: 1
    name: STOP!
    effects:
      - type: text
        does: 121 (Nin'Gari) is discovered now, unless it already has been.
        when: revealed
        steps: [{do: discover, cards: [121]}]
      - type: text
        does: The round's discoveries are this parchment and 70.
        when: revealed
        steps: [{do: discover, cards: [70]}]
    leads_to: [70, 121]
