# The text's own example (PHY 10, 16 HP: Ferito), then neglect and care.
characters:
  - { name: Nicolò, wounds: { PHY: 10, MEN: 10, SPI: 10, AST: 10 } }
steps:
  - do: hit
    who: Nicolò
    trait: PHY
    hp: 16
    dice: [3] # Shock 2; no Survival roll against 0
    expect:
      {
        Nicolò:
          {
            wounds:
              {
                life: alive,
                shock: false,
                PHY: { marked: 16, column: 2, modifier: -1 },
                MEN: { marked: 8, column: 1 },
              },
          },
      }
  - { do: end-day, days: 2, expect: { Nicolò: { wounds: { PHY: { marked: 18 }, MEN: { marked: 6 } } } } }
  - { do: treat, who: Nicolò, trait: PHY }
  - { do: end-day, expect: { Nicolò: { wounds: { PHY: { marked: 17, treated: true } } } } }
  - {
      do: hit,
      who: Nicolò,
      trait: PHY,
      hp: 1,
      dice: [2],
      expect:
        { Nicolò: { wounds: { shock: true, PHY: { marked: 18, treated: false }, MEN: { marked: 5 } } } },
    }
  - {
      do: end-day,
      days: 23,
      expect: { Nicolò: { wounds: { life: dying, PHY: { marked: 40, death: 1, modifier: -4 } } } },
    }
  - { do: end-day, days: 9, expect: { Nicolò: { wounds: { life: dead } } } }
