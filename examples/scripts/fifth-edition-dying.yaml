# A fall, two death saves in a battle, a cure, and the rests that follow.
characters:
  - { name: Mara, fifth-edition: { hp: 20, hitDice: 2, hitDie: d10, constitution: 2, temporary: 3 } }
  - { name: Ogre, npc: true, fifth-edition: { hp: 30 } }
steps:
  - { do: encounter-start }
  - { do: damage, who: Mara, points: 25, expect: { Mara: { fifth-edition: { hp: 0, life: dying } } } }
  - { do: turn-start, who: Mara, dice: [1], expect: { Mara: { fifth-edition: { failures: 2 } } } }
  - { do: round-start }
  - { do: turn-start, who: Mara, dice: [14], expect: { Mara: { fifth-edition: { successes: 1 } } } }
  - {
      do: heal,
      who: Mara,
      points: 2d4+2,
      dice: [1, 2],
      expect: { Mara: { fifth-edition: { hp: 5, life: up } } },
    }
  - { do: damage, who: Ogre, points: 15, vulnerable: true, expect: { Ogre: { dead: true } } }
  - { do: encounter-end }
  - do: short-rest
    answers: { spend: [true, false] }
    dice: [6]
    expect: { Mara: { fifth-edition: { hp: 13, unspent: 1 } } }
  - { do: long-rest, expect: { Mara: { fifth-edition: { hp: 20, unspent: 2 } } } }
