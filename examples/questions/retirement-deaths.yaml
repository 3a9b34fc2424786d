title: Who dies in retirement before they can return?
characters:
  - { name: Brenna, retirement: { luck: 10 } }
steps:
  - { do: retire, who: Brenna, die: d8, if: [{ who: Brenna, field: retirement.status, not: retired }] }
repeat:
  steps:
    - { do: between-sessions }
  until:
    - { who: Brenna, field: retirement.mayReturn, is: true }
    - { who: Brenna, field: dead, is: true }
ask:
  - { who: Brenna, field: dead }
vary:
  - { who: Brenna, field: retirement.luck, values: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18] }
  - { who: Brenna, field: retirement.trauma, values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] }
