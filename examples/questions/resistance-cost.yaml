title: What does a resistance roll cost?
characters:
  - { name: Mara, blades: { insight: 1, prowess: 2, resolve: 1 } }
steps:
  - { do: resist, who: Mara, attribute: prowess }
ask:
  - { who: Mara, field: blades.stress }
vary:
  - { who: Mara, field: blades.prowess, values: [0, 1, 2, 3, 4] }
