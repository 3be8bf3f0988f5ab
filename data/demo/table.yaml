# A made-up voyage on the eve of card 159, for kl demo.
base_printing: first
purged_fame: [72]
kingdom:
  - {card: "fk:38"}
  - {card: "fk:26", marks: 9}
  - {card: 3, stage: 4}
  - {card: "fk:1", stage: 4}
  - {card: "fk:2", stage: 4}
  - {card: "fk:3", stage: 3}
  - {card: "fk:5", stage: 4}
  - {card: "fk:6", stage: 3}
  - {card: "fk:7", stage: 3}
  - {card: "fk:9", stage: 4}
  - {card: "fk:10", stage: 4}
  - {card: "fk:11", stage: 4}
  - {card: "fk:12", stage: 4}
  - {card: "fk:17", stage: 4}
  - {card: "fk:18", stage: 4}
fleet:
  - {card: "fk:48", stage: 2}
  - {card: 5, stage: 4}
  - {card: 6, stage: 3}
  - {card: 14, stage: 3, stickers: [1]}
  - 15
  - 18
  - {card: 21, marks: 5}
  - {card: 25, marks: 7}
  - {card: 29, stage: 2}
  - {card: 31, stage: 4}
  - {card: 57, stage: 3}
  - {card: 58, stage: 4}
  - {card: 59, stage: 3}
  - {card: 61, stage: 4}
  - 66
  - {card: 67, stage: 3}
  - {card: 68, stage: 4, stickers: [8]}
  - {card: 79, stage: 3, marks: 2}
  - {card: 83, stage: 3}
  - {card: 87, stage: 2}
  - 88
  - {card: 115, stage: 3}
  - {card: 134, stage: 4}
  - {card: 135, stage: 4}
  - {card: 137, stage: 4}
  - {card: 140, stage: 2}
next_card: 92
