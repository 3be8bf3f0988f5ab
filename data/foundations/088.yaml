number: 88
parchment: true
stages:
  - stage: 1
    name: ROMANCE
    effects:
      - type: text
        does: 'Advice only: best picked by a kingdom with 4 or more knights.'
      - type: text
        does: Discover 89 to 97.
        when: revealed
        steps: [{do: discover, cards: [89-97]}]
      - type: text
        does: 98 to 105 go to the very back of your box, after the undiscovered cards already there.
        when: revealed
        steps: [{do: shelve, cards: [98-105]}]
      - type: text
        does: The Romance stickers become available.
    leads_to: [89, 90, 91, 92, 93, 94, 95, 96, 97]
    mentions: [98, 99, 100, 101, 102, 103, 104, 105]
