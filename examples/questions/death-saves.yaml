title: Left alone at 0 HP, who dies?
characters:
  - { name: Mara, fifth-edition: { hp: 20, damage: 20 } }
repeat:
  steps:
    - { do: death-save, who: Mara }
  until:
    - { who: Mara, field: fifth-edition.dying, is: false }
ask:
  - { who: Mara, field: fifth-edition.life }
