number: 155
parchment: true
printed_titles: [Peace Offering]
stages:
  - stage: 1
    name: Tavern Brawl
    effects:
      - type: text
        does: As the round ends, add up the swords that your persons produce and follow the
          matching branch.
        when: end_of_round
        anywhere: true
        steps:
          - do: count
            target: {tags: [person]}
            resource: sword
            branches:
              - {label: 7 or more, least: 7, steps: [{do: discover, cards: [158]}]}
              - label: 4 to 6
                least: 4
                steps:
                  - {do: cross_out, crosses: production, target: {tags: [person]}, count: 2}
                  - {do: sticker, stickers: [[5]], target: {tags: [person], count: 2}}
              - {label: 0 to 3, steps: [{do: destroy, target: {tags: [person]}}]}
      - type: text
        does: '0 to 3: 1 person is destroyed.'
      - type: text
        does: '4 to 6: 2 production in all is crossed out among your persons; 2 persons of your choice get sticker
          5.'
      - type: text
        does: '7 or more: discover 158 (Peace Offering).'
    leads_to: [158]
    stickers: [5]
    keywords: [Destroy]
    rulings: ['Our ruling: the swords count even under [[dl:26/4]], which holds only while it is in play.']
