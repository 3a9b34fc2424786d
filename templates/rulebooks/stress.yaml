# Frights fill a track of boxes. When it is full the character breaks, until they calm down.
name: stress-track
title: { en: Stress track, it: Tracciato dello stress }
about:
  en: Boxes that fill with each fright, until the character breaks.
  it: Caselle che si riempiono a ogni spavento, fino al crollo.

# What each character has.
sheet:
  nerve:
    label: { en: Nerve, it: Sangue freddo }
    type: number
    max: 20
    start: 10
  stress:
    label: { en: Stress, it: Stress }
    type: boxes
    max: limit
    better: lower
  broken:
    label: { en: Broken, it: In crisi }
    type: condition

# Numbers that the GM can change for a whole campaign.
settings:
  limit:
    label: { en: Boxes of stress, it: Caselle di stress }
    type: number
    min: 1
    max: 20
    start: 6

is:
  unable: broken

# Each step is a button on the card.
steps:
  fright:
    label: { en: Fright, it: Spavento }
    only: living
    takes:
      points: { type: amount, label: { en: Stress at stake, it: Stress in gioco } }
    do:
      - test: d20
        atMost: nerve
        for: { en: the test of nerve, it: la prova di sangue freddo }
        pass:
          - say: { en: keeps their nerve, it: mantiene il sangue freddo }
        fail:
          - set: stress += points
          - say:
              en: takes fright, and is at {stress} stress
              it: si spaventa, e arriva a {stress} di stress
      - if: stress = limit and not broken
        then:
          - set: broken = true
          - say: { en: breaks, it: crolla }
  calm:
    label: { en: Calm down, it: Calmarsi }
    only: living
    offer: stress > 0
    do:
      - roll: relief = 1d4
        for: { en: the stress relieved, it: lo stress smaltito }
      - set: stress -= relief
      - set: broken = false
      - say:
          en: calms down to {stress} stress
          it: si calma, e scende a {stress} di stress
