id: fk
name: Feudal Kingdom
size: 140
last_in_order: 70
small_expansions: [136, 137, 138]
