characters:
  - { name: Vey, stress: { insight: 1, prowess: 2, resolve: 0 } }
steps:
  # Six less the best die.
  - { do: resist, who: Vey, attribute: prowess, dice: [2, 4], expect: { Vey: { stress: { marked: 2 } } } }
  - { do: resist, who: Vey, attribute: insight, dice: [6], expect: { Vey: { stress: { marked: 2 } } } }
  # Two sixes clear a box, but not for someone with no dice, who takes the worse of two.
  - { do: resist, who: Vey, attribute: prowess, dice: [6, 6], expect: { Vey: { stress: { marked: 1 } } } }
  - { do: resist, who: Vey, attribute: resolve, dice: [6, 6], expect: { Vey: { stress: { marked: 1 } } } }
  - { do: resist, who: Vey, attribute: resolve, dice: [6, 1], expect: { Vey: { stress: { marked: 6 } } } }
  - { do: clear-stress, who: Vey, points: 1, expect: { Vey: { stress: { marked: 5 } } } }
  # The last box is a trauma, and nothing carries over. The fourth ends the career.
  - { do: take-stress, who: Vey, points: 6, expect: { Vey: { stress: { marked: 0, traumas: 1 } } } }
  - { do: take-stress, who: Vey, points: 9 }
  - { do: take-stress, who: Vey, points: 9, expect: { Vey: { stress: { finished: false } } } }
  - { do: take-stress, who: Vey, points: 9, expect: { Vey: { stress: { traumas: 4, finished: true } } } }
