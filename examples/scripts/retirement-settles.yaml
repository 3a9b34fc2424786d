# The die runs out, and with it the checks.
characters:
  - { name: Odo, retirement: { luck: 16, trauma: 1 } }
steps:
  - { do: retire, who: Odo, die: d4 }
  - {
      do: between-sessions,
      dice: [16, 1],
      expect: { Odo: { retirement: { trauma: 0, die: d3, settled: false } } },
    }
  - {
      do: between-sessions,
      dice: [],
      expect: { Odo: { retirement: { die: null, settled: true, mayReturn: true } } },
    }
  - { do: between-sessions, dice: [], expect: { Odo: { retirement: { status: retired, settled: true } } } }
