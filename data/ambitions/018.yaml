number: 18
choose_side: true
stages:
  - stage: 1
    name: Bank Vaults
    permanent: true
    effects:
      - type: time
        does: Mark the leftmost empty box by paying the coins and metal that it shows.
        steps: [{do: mark, count: 1}]
      - type: passive
        does: 'Only with every box marked, at most once a turn: either block 1 friendly card that has
          production here (it holds 3 at most), or discard 1 held here for its production. They can be held
          into later turns and rounds.'
    tracks:
      - boxes: 6
        ordered: true
        cost: [4 coins and 2 metal, 6 coins and 3 metal, 8 coins and 4 metal, 8 coins and 4 metal,
          12 coins and 6 metal, 16 coins and 8 metal]
    holds: 3
    keywords: [Block]
  - stage: 4
    name: Stone Streets
    permanent: true
    fame_rule: {count: written, most: 150}
    effects:
      - type: time
        does: Pay as much stone as you like; that amount is written in 1 of this stage's 6 blank fame
          rosettes. Together they are worth 150 at most.
        steps: [{do: write, text: 'How much stone do you pay?'}]
    rosettes: 6
