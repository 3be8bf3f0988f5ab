number: 1
printed_titles: [Fountain of Youth, Cave, Stealing from Nessie, Hamelin]
stages:
  - stage: 1
    name: Map
    permanent: true
    upgrades: [{to: 4, cost: {sword: 2}}]
    effects:
      - type: optional
        does: As a round starts, you may mark 1 location and discover its card.
        when: start_of_round
        steps: [{do: mark, count: 1, optional: true, text: 'Which adventure do you begin, if any?'}]
    leads_to: [7, 8, 9, 10, 11]
    tracks:
      - boxes: 5
        gain: ['discover 7: The Pixies, difficulty 3', 'discover 8: Fountain of Youth, difficulty 2',
          'discover 9: Free the Village, difficulty 3', 'discover 10: Siren''s Cave, difficulty 1',
          'discover 11: Stealing from Nessie, difficulty 4']
        rewards:
          1: [{do: discover, cards: [7]}]
          2: [{do: discover, cards: [8]}]
          3: [{do: discover, cards: [9]}]
          4: [{do: discover, cards: [10]}]
          5: [{do: discover, cards: [11]}]
    rulings:
      - No title is printed. The boxes are the numbered locations, in the order of their numbers.
  - stage: 4
    name: Map
    permanent: true
    upgrades: [{to: 1, cost: {sword: 2}}]
    effects:
      - type: optional
        does: As a round starts, you may mark 1 location and discover its card.
        when: start_of_round
        steps: [{do: mark, count: 1, optional: true, text: 'Which adventure do you begin, if any?'}]
    leads_to: [12, 13, 14, 15, 16]
    tracks:
      - boxes: 5
        gain: ['discover 12: War on the Pagans, difficulty 3',
          'discover 13: The Scourge of Hamelin, difficulty 3', 'discover 14: Path of St George, difficulty 4',
          'discover 15: Uther''s Tomb, difficulty 2', 'discover 16: Relic Hunt, difficulty 2']
        rewards:
          1: [{do: discover, cards: [12]}]
          2: [{do: discover, cards: [13]}]
          3: [{do: discover, cards: [14]}]
          4: [{do: discover, cards: [15]}]
          5: [{do: discover, cards: [16]}]
