# A round is one adventure: a blow, a week of care, a stay in town. All three of scarbook's own links are on,
# so a grave wound is traumatic, and both a brush with death and a breakdown call for a retirement check.
title: How does this adventurer's career end?
settings:
  links: { savedFromDeath: true, traumaFromWounds: true, doubtFromBreakdown: true }
characters:
  - name: Brenna
    retirement: { luck: 12, trauma: 2 }
    trauma: { will: 1 }
    wounds: { PHY: 5, MEN: 5, SPI: 5, AST: 5 }
repeat:
  steps:
    - { do: hit, who: Brenna, trait: PHY, hp: 3d8 }
    - { do: gain-trauma, who: Brenna, source: a hard battle }
    - { do: end-day }
    - { do: heal, who: Brenna, trait: PHY, points: 1000 }
    - { do: heal, who: Brenna, trait: MEN, points: 1000 }
    - { do: end-day, kind: rest, days: 3 }
    - { do: trauma-check }
  until:
    - { who: Brenna, field: dead, is: true }
    - { who: Brenna, field: retirement.status, is: retiring }
ask:
  - { who: Brenna, field: dead }
  - { who: Brenna, field: retirement.trauma }
  - { who: Brenna, field: trauma.degree }
