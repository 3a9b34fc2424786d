title: Down at 0 hit points, with no help coming. Do they die?
characters:
  - { name: Tam, death-saves: { maxHp: 12, damage: 12 } }
repeat:
  steps:
    - { do: death-save, who: Tam }
  until:
    - { who: Tam, field: death-saves.dying, is: false }
ask:
  - { who: Tam, field: dead }
  - { who: Tam, field: death-saves.hp }
