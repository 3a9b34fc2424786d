# `scarbook run` exits with 1 unless every `expect` holds. `dice` are the faces as they fell.
characters:
  - { name: Mara, my-rulebook: { maximum: 10 } }
steps:
  - do: damage
    who: Mara
    points: 1d6
    dice: [4]
    expect: { Mara: { my-rulebook: { health: 6 } } }
  - do: end-day
    days: 2
    expect: { Mara: { my-rulebook: { health: 8 } } }
  - do: damage
    who: Mara
    points: 9
    expect: { Mara: { dead: true } }
