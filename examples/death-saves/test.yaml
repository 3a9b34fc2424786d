characters:
  - { name: Tam, death-saves: { maxHp: 12 } }
  - { name: Wren, death-saves: { maxHp: 8 } }
steps:
  # Tam falls, and comes through on three successes.
  - { do: damage, who: Tam, points: 2d6+3, dice: [5, 6], expect: { Tam: { death-saves: { dying: true } } } }
  - { do: death-save, who: Tam, dice: [10], expect: { Tam: { death-saves: { successes: 1 } } } }
  - { do: death-save, who: Tam, dice: [9], expect: { Tam: { death-saves: { failures: 1 } } } }
  - { do: death-save, who: Tam, dice: [19] }
  - { do: death-save, who: Tam, dice: [12], expect: { Tam: { death-saves: { stable: true, failures: 0 } } } }
  # A blow starts it again, and a 20 ends it.
  - { do: damage, who: Tam, points: 1, critical: true, expect: { Tam: { death-saves: { failures: 2 } } } }
  - { do: death-save, who: Tam, dice: [20], expect: { Tam: { death-saves: { hp: 1, failures: 0 } } } }
  - { do: regain, who: Tam, points: 50, expect: { Tam: { death-saves: { hp: 12 } } } }
  # A 1 counts twice.
  - { do: damage, who: Wren, points: 15, expect: { Wren: { dead: false } } }
  - { do: death-save, who: Wren, dice: [1], expect: { Wren: { death-saves: { failures: 2 } } } }
  - { do: stabilise, who: Wren, expect: { Wren: { death-saves: { stable: true } } } }
  # What is left over kills outright if it reaches the maximum.
  - { do: damage, who: Tam, points: 24, expect: { Tam: { dead: true } } }
  - { do: revive, who: Tam, expect: { Tam: { dead: false } } }
