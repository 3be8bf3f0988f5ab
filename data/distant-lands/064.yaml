number: 64
printed_titles: [Nin'Gari]
stages:
  - stage: 1
    name: Tropical Forest
    tags: [land]
    produces: [{coin: 1}]
    upgrades: [{to: 2, cost: {sword: 1, coin: 2}}]
  - stage: 2
    name: Deep Forest
    tags: [land]
    produces: [{wood: 1}]
    upgrades: [{to: 3, cost: {coin: 2, sword: 2}}]
  - stage: 3
    name: Giant Trees
    tags: [land]
    produces: [{wood: 2}]
    fame: 2
    upgrades: [{to: 4, cost: {sword: 2, coin: 3}}]
    effects:
      - type: forced
        does: Upgrading this card to Mammoth Trees discovers 121 (Nin'Gari).
        when: upgraded
        steps: [{do: discover, cards: [121]}]
    leads_to: [121]
  - stage: 4
    name: Mammoth Trees
    tags: [land]
    produces: [{wood: 3}]
    fame: 4
