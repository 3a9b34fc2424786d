# Damage wears hit points down, and at 0 the character dies.
name: hit-points
title: { en: Hit points, it: Punti ferita }
about:
  en: Damage, healing, and death at zero.
  it: Danni, cure, e la morte a zero.

# What each character has.
sheet:
  maximum:
    label: { en: Maximum hit points, it: Punti ferita massimi }
    type: number
    min: 1
    max: 999
    start: 10
  health:
    label: { en: Hit points, it: Punti ferita }
    type: meter
    max: maximum
    start: maximum
    better: higher

# Numbers that the GM can change for a whole campaign.
settings:
  recovery:
    label: { en: Hit points regained each day, it: Punti ferita recuperati al giorno }
    type: number
    max: 99
    start: 1

is:
  dead: health = 0

# Each step is a button on the card.
steps:
  damage:
    label: { en: Damage, it: Danno }
    only: living
    takes:
      points: { type: amount, label: { en: Damage, it: Danni } }
    do:
      - set: health -= points
      - say:
          en: takes {points} damage, and is down to {health}
          it: subisce {points} {if(points = 1, 'danno', 'danni')}, e scende a {health}
  heal:
    label: { en: Heal, it: Cura }
    only: living
    takes:
      points: { type: amount, label: { en: Points healed, it: Punti curati } }
    do:
      - set: health += points
      - say:
          en: heals to {health}
          it: risale a {health}

# What happens by itself.
moments:
  dayEnd:
    do:
      - if: not self.dead
        then:
          - set: health += recovery
