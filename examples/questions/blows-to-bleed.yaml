title: Sword blows until an adventurer is bleeding
characters:
  - { name: Brenna, dcc: { hp: 14, level: 2 } }
repeat:
  steps:
    - { do: damage, who: Brenna, points: 1d8 }
  until:
    - { who: Brenna, field: dcc.life, is: bleeding }
ask:
  - { who: Brenna, field: dcc.life }
