title: Blows until a character drops to 0 HP
characters:
  - { name: Mara, fifth-edition: { hp: 12 } }
repeat:
  steps:
    - { do: damage, who: Mara, points: 2d8+2 }
  until:
    - { who: Mara, field: fifth-edition.hp, is: 0 }
ask:
  - { who: Mara, field: fifth-edition.life }
