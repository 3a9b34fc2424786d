# One evening under all three rulebooks. The dice are given, so it always tells the same story:
#   scarbook run examples/evening.yaml
title: The barrow under the abbey
characters:
  - name: Mara
    retirement: { luck: 11, trauma: 2 }
    trauma: { will: 3 }
    wounds: { PHY: 10, MEN: 8, SPI: 9, AST: 8 }
  - name: Ivo
    retirement: { luck: 14 }
    trauma: { will: 1, points: 11, lasting: 5 }
    wounds: { PHY: { score: 8, defence: 2 }, MEN: 10, SPI: 7, AST: 9 }
  - name: Wight
    npc: true
    wounds: { PHY: 6, MEN: 6, SPI: 6, AST: 6 }
steps:
  # The fight.
  - { do: encounter-start, terror: [{ side: foes, source: the undead or unnatural }] }
  - { do: turn-order, order: [Wight, Mara, Ivo] }
  - { do: turn-start, who: Wight }
  - { do: hit, who: Mara, trait: PHY, hp: 16, dice: [3] }
  - { do: gain-trauma, who: [Mara, Ivo], source: a terrible sight, now: true }
  - { do: turn-start, who: Mara }
  - { do: hit, who: Wight, trait: PHY, hp: 2d6+1, dice: [4, 5, 8] }
  - { do: turn-start, who: Ivo, dice: [1], expect: { Ivo: { trauma: { degree: 3, nerve: stunned } } } }
  - { do: round-start }
  - { do: turn-start, who: Wight }
  - { do: hit, who: Mara, trait: PHY, hp: 26, dice: [9, 6], expect: { Mara: { wounds: { life: dying } } } }
  - { do: turn-start, who: Ivo, dice: [5] }
  - { do: hit, who: Wight, trait: PHY, critical: true, dice: [7, 2], expect: { Wight: { dead: true } } }
  - { do: gain-trauma, who: [Mara, Ivo], source: a desperate battle }
  - { do: encounter-end }

  # The aftermath, and the road home.
  - { do: heal, who: Mara, trait: PHY, points: 6 }
  - { do: treat, who: Mara }
  - { do: saved, who: Mara, scar: frost-white fingermarks on the throat }
  - { do: end-day, dice: [1, 2] }
  - { do: end-day, kind: travel, days: 2 }
  - { do: end-day, kind: rest, days: 7, luxury: true }

  # Back in town, Mara has had enough.
  - { do: trauma-check, dice: [2], expect: { Mara: { retirement: { status: retiring } } } }
  - { do: retire, who: Mara, die: d6, complications: [the abbot wants the barrow gold back] }
  - { do: between-sessions, dice: [8, 12], expect: { Mara: { retirement: { trauma: 2 } } } }
