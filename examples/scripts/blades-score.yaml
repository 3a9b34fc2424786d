# A harm resisted into a trauma, and the downtime that follows.
characters:
  - { name: Vesper, blades: { insight: 1, prowess: 2, resolve: 0, stress: 4 } }
steps:
  - { do: push, who: Vesper, expect: { Vesper: { blades: { stress: 6 } } } }
  - do: harm
    who: Vesper
    level: 3
    injury: Cracked ribs
    resistance: prowess
    dice: [3, 1]
    answers: { condition: Reckless }
    expect: { Vesper: { blades: { harmLevel: 2, stress: 0, traumas: 1 } } }
  - { do: come-back, who: Vesper }
  - {
      do: recover,
      who: Vesper,
      healer: 2,
      dice: [6, 6],
      expect: { Vesper: { blades: { harmLevel: 1, healing: 1 } } },
    }
  - { do: skip-vice, who: Vesper, expect: { Vesper: { blades: { stress: 0, satisfied: false } } } }
