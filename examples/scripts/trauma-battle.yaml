# Terror, held trauma, the timing of degrees, and nerve.
characters:
  - { name: Ivo, trauma: { will: 1, points: 11, lasting: 5 } } # factor 6: the pools give 1 + 0, not 16 / 6
steps:
  - do: encounter-start
    terror:
      - { side: foes, source: numbers, value: 3 }
      - { side: foes, source: wight, value: 7 }
      - { side: foes, source: hidden lich, value: 12, known: false }
    expect: { Ivo: { trauma: { terror: 7, degree: 2 } } }
  - { do: turn-start, who: Ivo, dice: [] }
  - { do: gain-trauma, who: Ivo, points: 4, expect: { Ivo: { trauma: { points: 11, held: 4 } } } }
  - {
      do: gain-trauma,
      who: Ivo,
      points: 1,
      now: true,
      expect: { Ivo: { trauma: { points: 12, degree: 2 } } },
    }
  - { do: turn-end, expect: { Ivo: { trauma: { degree: 3 } } } }
  - { do: turn-start, who: Ivo, dice: [1], expect: { Ivo: { trauma: { nerve: stunned } } } }
  - { do: turn-start } # a foe's turn
  - {
      do: terror,
      side: foes,
      source: hidden lich,
      value: 12,
      expect: { Ivo: { trauma: { terror: 12, degree: 3, nerve: stunned } } },
    }
  - { do: turn-start, who: Ivo, dice: [1], expect: { Ivo: { trauma: { degree: 4, nerve: fleeing } } } }
  - { do: turn-start, who: Ivo, dice: [] }
  - { do: cornered, who: Ivo, expect: { Ivo: { trauma: { nerve: cornered } } } }
  - {
      do: terror,
      side: foes,
      source: hidden lich,
      value: 0,
      expect: { Ivo: { trauma: { terror: 7, degree: 3 } } },
    }
  - {
      do: encounter-end,
      expect: { Ivo: { trauma: { terror: 0, points: 16, held: 0, today: 5, degree: 2, nerve: steady } } },
    }
  - do: end-day # a battle today: no recovery. Lasting trauma reaches the factor
    rests: 5
    dice: [1]
    expect: { Ivo: { trauma: { points: 16, lasting: 6, degree: 3 } } }
