# `scarbook run` exits with 1 unless every `expect` holds. `dice` are the faces as they fell.
characters:
  - { name: Mara, my-rulebook: { grit: 6 } }
steps:
  - do: strain
    who: Mara
    points: 4
    expect: { Mara: { my-rulebook: { strain: 4, broken: false } } }
  - do: strain
    who: Mara
    points: 1d4
    dice: [3, 15] # the d4, then the d20 against grit
    expect: { Mara: { my-rulebook: { strain: 6, broken: true } } }
  - do: end-day
    days: 6
    expect: { Mara: { my-rulebook: { strain: 0, broken: false } } }
