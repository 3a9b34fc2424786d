# Level 0 dies at 0 hit points, monsters roll their hit dice, and a day mends the rest.
characters:
  - { name: Wat, dcc: { hp: 3 } }
  - { name: Hild, dcc: { hp: 4 } }
steps:
  - do: add
    name: Rat
    npc: true
    count: 2
    dcc: { hp: 1d4-1 }
    dice: [4, 1]
    expect: { Rat: { dcc: { hp: 3 } }, Rat 2: { dcc: { hp: 1 } } } # never under 1
  - { do: damage, who: Wat, points: 1d6, dice: [5], expect: { Wat: { dcc: { hp: 0, life: dead } } } }
  - { do: damage, who: Hild, points: 3, expect: { Hild: { dcc: { hp: 1, life: up } } } }
  - { do: damage, who: [Rat, Rat 2], points: 2, expect: { Rat: { dead: false }, Rat 2: { dead: true } } }
  - { do: end-day, expect: { Hild: { dcc: { hp: 2 } } } }
  - { do: end-day, kind: rest, expect: { Hild: { dcc: { hp: 4 } }, Wat: { dead: true } } }
