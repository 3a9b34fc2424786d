title: Recovery rolls to heal level 3 harm
characters:
  - { name: Mara, blades: { insight: 1, prowess: 2, resolve: 1 } }
steps:
  - { do: harm, who: Mara, level: 3 }
repeat:
  steps:
    - { do: recover, who: Mara, healer: 2 }
  until:
    - { who: Mara, field: blades.harmLevel, is: 0 }
ask:
  - { who: Mara, field: blades.harmLevel }
