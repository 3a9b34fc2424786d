title: Resistance rolls until a trauma
characters:
  - { name: Mara, blades: { insight: 1, prowess: 2, resolve: 1 } }
repeat:
  steps:
    - { do: resist, who: Mara, attribute: prowess }
  until:
    - { who: Mara, field: blades.traumas, atLeast: 1 }
ask:
  - { who: Mara, field: blades.traumas }
