title: How many days of fighting can Mara take?
characters:
  - { name: Mara, my-rulebook: { maximum: 10 } }
repeat:
  steps:
    - { do: damage, who: Mara, points: 1d6 }
    - { do: end-day }
  until:
    - { who: Mara, field: dead, is: true }
ask:
  - { who: Mara, field: dead }
