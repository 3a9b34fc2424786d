title: Three peasants against a beastman
characters:
  - { name: Peasant, count: 3, dcc: { hp: 3 } }
  - { name: Beastman, npc: true, dcc: { hp: 6 } }
fight:
  - { by: party, target: first, chance: 0.45, do: damage, points: 1d4 }
  - { by: foes, target: random, chance: 0.6, do: damage, points: 1d6 }
ask:
  - { field: winner }
  - { count: party, field: dead }
