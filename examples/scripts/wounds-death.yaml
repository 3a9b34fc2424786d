# Defence, a critical hit, a failed Survival roll, and the death that magic cannot undo.
characters:
  - name: Mara
    wounds: { PHY: { score: 5, multiplier: 1.5, defence: 4 }, MEN: 5, SPI: 2, AST: 2 }
steps:
  - {
      do: hit,
      who: Mara,
      trait: PHY,
      hp: 2,
      dice: [],
      expect: { Mara: { wounds: { PHY: { marked: 0, defence: 1 } } } },
    }
  - {
      do: hit,
      who: Mara,
      trait: PHY,
      hp: 1d4+1,
      dice: [2],
      expect: { Mara: { wounds: { PHY: { marked: 3, defence: 0 }, MEN: { marked: 1 } } } },
    } # 4.5 is 4
  - do: hit
    who: Mara
    trait: PHY
    critical: true
    dice: [7, 4]
    expect:
      {
        Mara:
          {
            wounds:
              { life: alive, shock: false, PHY: { marked: 16, column: 4, modifier: -3 }, MEN: { marked: 1 } },
          },
      }
  - do: hit # exactly full: the dice decide
    who: Mara
    trait: PHY
    hp: 3
    dice: [10, 3]
    expect:
      { Mara: { wounds: { life: dead, PHY: { marked: 20, death: 1, modifier: -4 }, MEN: { marked: 3 } } } }
  - {
      do: revive,
      who: Mara,
      expect: { Mara: { wounds: { life: alive, PHY: { marked: 20, death: 0, modifier: -3 } } } },
    }
  - {
      do: hit,
      who: Mara,
      trait: SPI,
      hp: 50,
      dice: [],
      expect:
        { Mara: { wounds: { life: dying, SPI: { marked: 8, death: 1 }, AST: { marked: 8, death: 1 } } } },
    }
  - { do: hit, who: Mara, trait: AST, hp: 1, dice: [], expect: { Mara: { wounds: { life: lost } } } }
