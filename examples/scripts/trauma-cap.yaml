# Trauma past the maximum is discarded; trauma stranded by a falling factor is not.
characters:
  - { name: Ivo, trauma: { will: 2, points: 39 } }
steps:
  - {
      do: gain-trauma,
      who: Ivo,
      points: 10,
      expect: { Ivo: { trauma: { factor: 7, points: 42, today: 3, degree: 6, incapacitated: true } } },
    }
  - { do: end-day, dice: [], expect: { Ivo: { trauma: { lasting: 0 } } } } # only 3 were kept: no d2
  - {
      do: factor,
      who: Ivo,
      name: curse,
      amount: -9,
      days: 1,
      expect: { Ivo: { trauma: { factor: 2, max: 12, points: 42 } } },
    }
  - { do: gain-trauma, who: Ivo, points: 5, expect: { Ivo: { trauma: { points: 42, today: 0 } } } }
  - { do: end-day, rests: 5, expect: { Ivo: { trauma: { factor: 7, points: 40, degree: 5, social: -2 } } } }
