# A round is one adventure, with one terrible blow in one desperate battle. Whoever lives is healed, and rests
# until only lasting trauma is left. The three links are scarbook's own rules: a grave wound adds trauma, and
# both a brush with death and a breakdown call for the check that can end in retirement.
title: How does this adventurer’s career end?
settings:
  links: { savedFromDeath: true, traumaFromWounds: true, doubtFromBreakdown: true }
characters:
  - name: Brenna
    retirement: { luck: 12, trauma: 3 }
    trauma: { will: -2 }
    wounds: { PHY: 6, MEN: 10, SPI: 10, AST: 10 }
repeat:
  steps:
    - { do: hit, who: Brenna, trait: PHY, hp: 1d30 }
    - {
        do: wounds.heal,
        who: Brenna,
        trait: PHY,
        points: 1000,
        if: &alive [{ who: Brenna, field: dead, is: false }],
      }
    - { do: wounds.heal, who: Brenna, trait: MEN, points: 1000, if: *alive }
    - { do: gain-trauma, who: Brenna, source: a desperate battle, if: *alive }
    - { do: end-day }
    - { do: remove-trauma, who: Brenna, points: 1000 }
    - { do: trauma-check }
  until:
    - { who: Brenna, field: dead, is: true }
    - { who: Brenna, field: retirement.status, is: retiring }
ask:
  - { who: Brenna, field: dead }
  - { who: Brenna, field: trauma.degree }
