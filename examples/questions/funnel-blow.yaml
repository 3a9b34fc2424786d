title: Does a peasant live through one blow?
characters:
  - { name: Brenna, dcc: { hp: 4 } }
start:
  - { who: Brenna, field: dcc.hp, dice: 1d4 }
steps:
  - { do: damage, who: Brenna, points: 1d6 }
ask:
  - { who: Brenna, field: dcc.life }
