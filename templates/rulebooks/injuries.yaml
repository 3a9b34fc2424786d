# A bad blow rolls on a table. Injuries stay on the sheet until enough days have passed.
name: injuries
title: { en: Table of injuries, it: Tabella delle lesioni }
about:
  en: A roll on a table for each bad blow, and days to mend.
  it: Un tiro sulla tabella per ogni brutto colpo, e giorni per guarire.

# What each character has.
sheet:
  injuries:
    label: { en: Injuries, it: Lesioni }
    type: list
  days:
    label: { en: Days to mend, it: Giorni per guarire }
    type: number
    max: 99
    start: 0
    better: lower
  slain:
    label: { en: Slain, it: Senza vita }
    type: flag
    hidden: true

# Numbers that the GM can change for a whole campaign.
settings:
  fatal:
    label: { en: Injuries that kill, it: Lesioni che uccidono }
    type: number
    min: 1
    max: 10
    start: 4

# The rows cover each total of the dice once.
tables:
  blows:
    label: { en: Bad blows, it: Brutti colpi }
    dice: 2d6
    columns:
      rest: { type: dice, label: { en: Days of rest, it: Giorni di riposo } }
    rows:
      2-6: { result: { en: Deep cut, it: Taglio profondo }, rest: 1d4 }
      7-9: { result: { en: Cracked ribs, it: Costole incrinate }, rest: 1d6 }
      10-11: { result: { en: Broken arm, it: Braccio rotto }, rest: 2d6 }
      12: { result: { en: Cracked skull, it: Cranio fratturato }, rest: 3d6 }

is:
  dead: slain

# Each step is a button on the card.
steps:
  injure:
    label: { en: Bad blow, it: Brutto colpo }
    only: living
    do:
      - table: injury = blows
      - set: injuries += injury
      - roll: days += {injury.rest}
        for: { en: the days to mend, it: i giorni per guarire }
      - say:
          en: "is injured: {injury}"
          it: "subisce una lesione: {injury}"
      - set: slain = count(injuries) >= fatal

# What happens by itself.
moments:
  dayEnd:
    do:
      - if: days > 0 and not self.dead
        then:
          - set: days -= 1
          - if: days = 0
            then:
              - set: injuries = []
              - say: { en: has mended, it: guarisce }
