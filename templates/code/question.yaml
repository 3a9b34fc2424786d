title: How many hard days until Mara breaks?
characters:
  - { name: Mara, my-rulebook: { grit: 10 } }
repeat:
  steps:
    - { do: strain, who: Mara, points: 1d4 }
    - { do: end-day }
  until:
    - { who: Mara, field: my-rulebook.broken, is: true }
ask:
  - { who: Mara, field: my-rulebook.strain }
