number: 87
stages:
  - stage: 1
    name: Quests
    permanent: true
    fame_rule: {count: highest_box}
    effects:
      - type: time
        does: Mark the next box in order by discarding as many persons as it shows.
        steps: [{do: mark, count: 1}]
    tracks:
      - boxes: 9
        ordered: true
        cost: [1 person, 2 persons, 2 persons, 3 persons, 3 persons, 4 persons, 5 persons, 6 persons, 7 persons]
        fame: [1, 3, 6, 10, 14, 20, 27, 35, 45]
