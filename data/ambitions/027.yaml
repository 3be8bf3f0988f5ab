number: 27
stages:
  - stage: 1
    name: Borderstone
    tags: [land, rune]
    upgrades: [{to: 2, cost: {person: 4}}]
  - stage: 2
    name: Borderstone
    tags: [land, rune]
    fame: 4
    upgrades: [{to: 3, cost: {person: 4}}]
  - stage: 3
    name: Borderstone
    tags: [land, rune]
    fame: 8
    upgrades: [{to: 4, cost: {person: 4}}]
  - stage: 4
    name: Borderstone
    tags: [land, rune]
    fame: 12
