title: How many resistance rolls does a career last, with two dice and no relief?
characters:
  - { name: Vey, stress: { insight: 1, prowess: 2, resolve: 0 } }
repeat:
  steps:
    - { do: resist, who: Vey, attribute: prowess }
  until:
    - { who: Vey, field: stress.finished, is: true }
ask:
  - { who: Vey, field: stress.traumas }
