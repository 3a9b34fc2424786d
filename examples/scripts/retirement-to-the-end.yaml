# Saved twice, retires on a roll equal to Trauma, and is caught by an old debt.
characters:
  - { name: Brenna, retirement: { luck: 7 } } # modifier -1
  - { name: Odo, retirement: { luck: 12 } }
steps:
  - { do: saved, who: Brenna, scar: a burnt jaw }
  - {
      do: saved,
      who: Brenna,
      scar: two fingers gone,
      expect: { Brenna: { retirement: { trauma: 2, questionMark: true } } },
    }
  - do: trauma-check # Odo has no question mark, so one die
    dice: [2]
    expect:
      {
        Brenna: { retirement: { status: retiring, questionMark: false } },
        Odo: { retirement: { status: active } },
      }
  - { do: retire, who: Brenna, die: d8, complications: [owes the guild 400 gold] }
  - do: between-sessions # unlucky, but a 2 adds nothing
    dice: [8, 2, 10]
    expect: { Brenna: { retirement: { trauma: 2, score: 0, desperate: false } } }
  - do: between-sessions # 7 - 1 ties the score of 6, and passes
    dice: [15, 6, 7]
    expect: { Brenna: { retirement: { score: 6, desperate: false } } }
  - do: between-sessions # lucky, but 6 - 1 is short
    dice: [7, 6]
    expect: { Brenna: { retirement: { trauma: 1, die: d8, desperate: true } } }
  - do: between-sessions # Trauma reaches 0, so the die steps down; a pass does not lift Desperate
    dice: [1, 20]
    expect: { Brenna: { retirement: { trauma: 0, die: d7, desperate: true, mayReturn: true } } }
  - do: between-sessions
    dice: [3]
    expect: { Brenna: { retirement: { status: dead, mayReturn: false } } }
  - { do: undo, expect: { Brenna: { retirement: { status: retired, die: d7 } } } }
  - {
      do: return,
      who: Brenna,
      expect: { Brenna: { retirement: { status: active, die: null, score: 0, desperate: false } } },
    }
