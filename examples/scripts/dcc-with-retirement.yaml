# One is healed in the last round, and retires for it. The other bleeds out, and is found alive.
characters:
  - { name: Brenna, dcc: { hp: 12, level: 2, stamina: 11 }, retirement: { luck: 12, trauma: 2 } }
  - { name: Odo, dcc: { hp: 6, level: 1, stamina: 9 }, retirement: { luck: 10 } }
steps:
  - { do: encounter-start }
  - do: damage
    who: [Brenna, Odo]
    points: 14
    expect: { Brenna: { dcc: { hp: 0, life: bleeding, clock: 2 } }, Odo: { dcc: { clock: 1 } } }
  - { do: round-start, expect: { Odo: { dcc: { life: bleeding, clock: 0 } } } }
  - { do: round-start, expect: { Brenna: { dcc: { clock: 0 } }, Odo: { dead: true } } }
  - do: heal
    who: Brenna
    points: 1d8
    scar: a split lip
    dice: [5]
    expect:
      { Brenna: { dcc: { hp: 5, life: up, stamina: 10 }, retirement: { trauma: 3, questionMark: true } } }
  - { do: encounter-end }
  - do: recover-body
    who: Odo
    dice: [10, 3] # the d20 against Luck, then the d3
    expect: { Odo: { dead: false, dcc: { hp: 1, groggy: true, stamina: 8 }, retirement: { trauma: 0 } } }
  - { do: trauma-check, dice: [3], expect: { Brenna: { retirement: { status: retiring } } } }
  - { do: retire, who: Brenna, die: d6, expect: { Brenna: { retirement: { status: retired } } } }
