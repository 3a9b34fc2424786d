name: fifth-edition
title: { en: Fifth edition, it: Quinta edizione }
about:
  en: Compatible with fifth edition. Hit points, death saving throws, rests and exhaustion.
  it: Compatibile con la quinta edizione. Punti ferita, tiri salvezza contro morte, riposi e indebolimento.
# Keep this notice in any copy. The rules are reworded, translated and cut down to harm.
credit: >-
  This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast LLC,
  available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0
  International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.

sheet:
  hp: { type: number, min: 1, max: 9999, label: { en: Maximum HP, it: PF massimi } }
  hitDice: { type: number, max: 20, start: 0, hidden: true, label: { en: Hit Dice, it: Dadi Vita } }
  hitDie: { type: die, start: d8, label: { en: Hit Die, it: Dado Vita } }
  constitution:
    type: number
    min: -5
    max: 10
    start: 0
    label: { en: Constitution modifier, it: Modificatore di Costituzione }
  initiative:
    type: number
    min: -20
    max: 20
    start: 0
    label: { en: Initiative bonus, it: Bonus di iniziativa }
  damage:
    type: number
    max: hp - reduced
    start: 0
    hidden: true
    label: { en: Damage so far, it: Danni subiti }
  temporary: { type: number, max: 999, start: 0, label: { en: Temporary HP, it: PF temporanei } }
  exhaustion: { type: boxes, max: 6, better: lower, label: { en: Exhaustion, it: Indebolimento } }
  heroic: { type: flag, label: { en: Makes death saves even as an NPC, it: Tira contro morte anche da PNG } }

  # The rest arise in play, so a new character is not asked for them.
  successes: { type: boxes, max: 3, setup: false, label: { en: Successes, it: Successi } }
  failures: { type: boxes, max: 3, setup: false, better: lower, label: { en: Failures, it: Fallimenti } }
  reduced:
    type: number
    max: hp
    start: 0
    setup: false
    label: { en: Maximum reduced by, it: Massimo ridotto di }
  stable: { type: flag, setup: false, hidden: true, label: { en: Stable, it: Stabile } }
  slain: { type: flag, setup: false, hidden: true, label: { en: Slain outright, it: Morte istantanea } }
  spent:
    type: number
    max: hitDice
    start: 0
    setup: false
    hidden: true
    label: { en: Hit Dice spent, it: Dadi Vita spesi }
  wakesIn:
    type: number
    max: 4
    start: 0
    setup: false
    hidden: true
    label: { en: Hours to waking, it: Ore al risveglio }
  restsIn:
    type: number
    max: 16
    start: 0
    setup: false
    hidden: true
    label: { en: Hours to a long rest, it: Ore al riposo lungo }

readings:
  maximum: { is: hp - reduced, label: { en: Current maximum, it: Massimo attuale } }
  left: { is: maximum - damage, label: { en: HP left, it: PF rimasti } }
  hp: { is: left, show: meter, max: maximum, better: higher, label: { en: HP, it: PF } }
  fatal:
    is: slain or failures = 3 or exhaustion = 6 or maximum = 0
    label: { en: Fatal harm, it: Danni letali }
  life:
    is: if(fatal or self.dead, 'dead', left > 0, 'up', stable, 'stable', 'dying')
    options: [up, stable, dying, dead]
    label: { en: Life, it: Vita }
  dying: { is: life = 'dying', show: condition, better: lower, label: { en: Dying, it: Morente } }
  stable: { is: life = 'stable', show: condition, label: { en: Stable, it: Stabile } }
  penalty: { is: 2 * exhaustion, label: { en: Penalty to d20 tests, it: Penalità alle prove con d20 } }
  unspent:
    is: hitDice - spent
    show: boxes
    max: hitDice
    label: { en: Hit Dice, it: Dadi Vita }
  hasHitDice: { is: hitDice > 0, label: { en: Has Hit Dice, it: Ha Dadi Vita } }

is:
  dead: fatal
  dying: left = 0 and not fatal and not stable
  unconscious: left = 0 and not fatal

initiative: initiative - penalty

effects:
  - if: life = 'dying'
    then:
      - say:
          en: "death saves: {successes} passed, {failures} failed"
          it: "tiri contro morte: superati {successes}, falliti {failures}"
  - if: life = 'stable'
    then:
      - say: { en: regains 1 HP after 1d4 hours, it: recupera 1 PF dopo 1d4 ore }
  - if: exhaustion > 0 and life <> 'dead'
    then:
      - say:
          en: −{penalty} to d20 tests, −{5 * exhaustion} feet of speed
          it: −{penalty} alle prove con d20, −{3 * exhaustion / 2}{if(mod(exhaustion, 2) = 1, ',5', '')} m di velocità

steps:
  damage:
    label: { en: Damage, it: Danno }
    help:
      en: Take off temporary hit points, then hit points. At 0 a monster dies, and anyone else is dying
      it: Toglie i punti ferita temporanei, poi gli altri. A 0 un mostro muore, gli altri sono morenti
    icon: sword
    common: true
    example: Mara 2d6+3 --resistant
    only: living
    takes:
      points: { type: amount, label: { en: Hit points, it: Punti ferita } }
      critical: { type: flag, label: { en: Critical hit, it: Colpo critico } }
      resistant: { type: flag, label: { en: Resistance, it: Resistenza } }
      vulnerable: { type: flag, label: { en: Vulnerability, it: Vulnerabilità } }
      immune: { type: flag, label: { en: Immunity, it: Immunità } }
      adjustment:
        type: number
        min: -99
        max: 99
        start: 0
        label: { en: Adjustment, it: Modifica ai danni }
    do:
      - let: taken = if(immune, 0, max(0, points + adjustment))
      - if: resistant
        then:
          - set: taken = taken / 2
      - if: vulnerable
        then:
          - set: taken = taken * 2
      - if: taken = 0
        then:
          - say: { en: takes no damage, it: non subisce danni }
          - stop: true
      - say:
          en: takes {taken} damage
          it: subisce {taken} {if(taken = 1, 'danno', 'danni')}

      - let: absorbed = min(taken, temporary)
      - let: before = left
      - set: temporary -= absorbed
      - set: damage += taken - absorbed
      - if: absorbed > 0
        then:
          - say: { en: "temporary HP absorb {absorbed}", it: "i PF temporanei ne assorbono {absorbed}" }
            secret: true
      - if: left > 0
        then:
          - run: tell-hp
          - stop: true

      - if: self.npc and not heroic
        then:
          - set: slain = true
          - say: { en: dies at 0 HP, it: muore a 0 PF }
            death: true
          - stop: true
      - if: taken - absorbed - before >= maximum
        then:
          - set: slain = true
          - say: { en: dies outright of massive damage, it: muore sul colpo per i danni ingenti }
            death: true
          - stop: true
      - if: before > 0
        then:
          - say: { en: "drops to 0 HP, and is dying", it: scende a 0 PF ed è morente }
        else:
          - set: stable = false
          - set: wakesIn = 0
          - run: fail
            with: { marks: "if(critical, 2, 1)" }

  heal:
    label: { en: Heal, it: Cura }
    help:
      en: Restore hit points. One is enough to wake someone at 0
      it: Restituisce punti ferita. Ne basta uno per svegliare chi è a 0
    icon: heart
    common: true
    example: Mara 2d4+2
    only: living
    takes:
      points: { type: amount, label: { en: Hit points, it: Punti ferita } }
    do:
      - run: regain
        with: { amount: points }

  death-save:
    label: { en: Death save, it: Tiro contro morte }
    help:
      en: Roll one outside a battle. In a battle, it is rolled as their turn starts
      it: Tira fuori dalla battaglia. In battaglia si tira da sé, all’inizio del turno
    icon: skull
    example: Mara
    only: living
    refuse:
      - if: life <> 'dying'
        say: { en: "{name} is not dying.", it: "{name} non è morente." }
      - if: self.inBattle
        say:
          en: In a battle, {name} makes a death save as their turn starts.
          it: In battaglia, {name} tira contro morte all’inizio del proprio turno.
    do:
      - run: death-save

  stabilise:
    label: { en: Stabilise, it: Stabilizza }
    help:
      en: A helper makes a DC 10 Wisdom (Medicine) check. Give its total, or its dice
      it: Chi aiuta fa una prova di Saggezza (Medicina) con CD 10. Indica il totale, o i dadi
    icon: cross
    example: Mara --medicine d20+3
    only: living
    takes:
      medicine: { type: amount, start: 10, label: { en: Medicine check, it: Prova di Medicina } }
    refuse:
      - if: life <> 'dying'
        say: { en: "{name} is not dying.", it: "{name} non è morente." }
    do:
      - if: medicine >= 10
        then:
          - run: become-stable
        else:
          - say:
              en: is still dying, since {medicine} fails the Medicine check
              it: è ancora morente, perché con {medicine} la prova di Medicina fallisce

  temporary:
    label: { en: Temporary HP, it: PF temporanei }
    help:
      en: Give temporary hit points. They do not add up, and wake nobody
      it: Dà punti ferita temporanei. Non si sommano, e non svegliano nessuno
    icon: flask
    example: Mara 1d4+4
    only: living
    takes:
      points: { type: amount, label: { en: Hit points, it: Punti ferita } }
    do:
      - if: temporary > 0 and points <> temporary
        then:
          - ask: replace
            question:
              en: has {temporary} temporary HP. Take the new {points} in their place?
              it: ha {temporary} PF temporanei. Li sostituisce con i nuovi, che sono {points}?
            default: points > temporary
          - set: temporary = if(replace, points, temporary)
        else:
          - set: temporary = points
      - say: { en: "has {temporary} temporary HP", it: "ha {temporary} PF temporanei" }
        secret: true

  short-rest:
    label: { en: Short rest, it: Riposo breve }
    help:
      en: Rest for an hour, and spend Hit Dice one at a time
      it: Un’ora di riposo, spendendo un Dado Vita alla volta
    icon: fire
    who: optional
    only: living
    refuse:
      - if: left = 0
        say: { en: "{name} needs 1 HP to start a rest.", it: "A {name} serve 1 PF per iniziare un riposo." }
    do:
      - say: { en: takes a short rest, it: fa un riposo breve }
      - repeat: 20
        do:
          - if: damage = 0 or unspent = 0
            then:
              - stop: true
          - ask: spend
            question:
              en: has {left} of {maximum} HP. Spend a Hit Die, of the {unspent} left?
              it: ha {left} PF su {maximum}. Spende un Dado Vita? Ne ha ancora {unspent}.
            default: true
          - if: not spend
            then:
              - stop: true
          - set: spent += 1
          - roll: face = d{hitDie}
            for: { en: a Hit Die, it: un Dado Vita }
          - run: regain
            with: { amount: "max(1, face + constitution)" }

  long-rest:
    label: { en: Long rest, it: Riposo lungo }
    help:
      en: Rest for 8 hours, to regain all hit points and Hit Dice and lose a level of exhaustion
      it: Otto ore di riposo, per recuperare tutti i punti ferita e i Dadi Vita e perdere un livello di indebolimento
    icon: moon
    who: optional
    only: living
    refuse:
      - if: left = 0
        say: { en: "{name} needs 1 HP to start a rest.", it: "A {name} serve 1 PF per iniziare un riposo." }
      - if: restsIn > 0
        say:
          en: "{name} must wait {restsIn} h more for another long rest. Let the hours pass, or end the day."
          it: "{name} deve attendere ancora {restsIn} h per un altro riposo lungo. Fai passare le ore, o chiudi la giornata."
    do:
      - run: long-rest

  exhaustion:
    label: { en: Exhaustion, it: Indebolimento }
    help:
      en: Gain levels of exhaustion, or lose them with a number under 0. The sixth kills
      it: Aggiunge livelli di indebolimento, o li toglie con un numero negativo. Il sesto uccide
    icon: hourglass
    example: Mara --levels 2
    only: living
    takes:
      levels: { type: number, min: -6, max: 6, start: 1, label: { en: Levels, it: Livelli } }
    do:
      - set: exhaustion += levels
      - say: { en: "is at exhaustion level {exhaustion}", it: "ha indebolimento di livello {exhaustion}" }

  reduce-maximum:
    label: { en: Reduce the maximum, it: Riduci il massimo }
    help:
      en: Lower the hit point maximum until the next long rest. A maximum of 0 kills
      it: Abbassa i punti ferita massimi fino al prossimo riposo lungo. Un massimo di 0 uccide
    icon: drop
    example: Mara 1d8
    only: living
    takes:
      points: { type: amount, label: { en: Hit points, it: Punti ferita } }
    do:
      - let: before = left
      - set: reduced += points
      - set: damage = maximum - before
      - say: { en: "loses {points} from their HP maximum", it: "perde {points} dai PF massimi" }
      - run: tell-hp

routines:
  tell-hp:
    # Players have their own cards, and should not learn what a monster has left.
    - say: { en: "has {left} of {maximum} HP", it: "ha {left} PF su {maximum}" }
      secret: true

  regain:
    - let: gained = min(amount, damage)
    - say: { en: "regains {gained} HP", it: "recupera {gained} PF" }
    - if: left = 0 and gained > 0
      then:
        - run: stop-dying
        - say: { en: wakes up, it: riprende i sensi }
    - set: damage -= gained
    - run: tell-hp

  death-save:
    - roll: face = d20
      for: { en: the death save, it: il tiro salvezza contro morte }
    - if: face = 20
      then:
        - say: { en: rolls a natural 20 on a death save, it: ottiene un 20 naturale contro morte }
        - run: regain
          with: { amount: 1 }
      else:
        - if: face - penalty >= 10
          then:
            - set: successes += 1
            - say:
                en: "passes a death save: {successes} of 3"
                it: "supera un tiro contro morte: {successes} su 3"
            - if: successes = 3
              then:
                - run: become-stable
          else:
            - run: fail
              with: { marks: "if(face = 1, 2, 1)" }

  fail:
    - set: failures += marks
    - say:
        en: fails {if(marks = 1, 'a death save', 'two death saves')}, which makes {failures} of 3
        it: fallisce {if(marks = 1, 'un tiro', 'due tiri')} contro morte, e arriva a {failures} su 3

  become-stable:
    - run: stop-dying
    - set: stable = true
    - say: { en: is stable, it: è stabile }

  stop-dying:
    - set: successes = 0
    - set: failures = 0
    - set: stable = false
    - set: wakesIn = 0

  long-rest:
    - set: reduced = 0
    - set: damage = 0
    - set: spent = 0
    - set: temporary = 0
    - set: restsIn = 16
    - say:
        en: finishes a long rest with all their HP and Hit Dice
        it: termina un riposo lungo con tutti i PF e i Dadi Vita
    - if: exhaustion > 0
      then:
        - set: exhaustion -= 1
        - say: { en: "exhaustion falls to {exhaustion}", it: "l’indebolimento scende a {exhaustion}" }

moments:
  turnStart:
    do:
      - if: life = 'dying'
        then:
          - run: death-save

  hoursPass:
    do:
      - set: restsIn -= moment.hours
      - if: life = 'stable'
        then:
          - if: wakesIn = 0
            then:
              - roll: wakesIn = 1d4
                for: { en: the hours until they wake, it: le ore prima del risveglio }
          - set: wakesIn -= moment.hours
          - if: wakesIn = 0
            then:
              - run: regain
                with: { amount: 1 }

  dayEnd:
    kinds: { adventuring: {}, rest: {} }
    do:
      - if: moment.kind = 'rest' and life = 'up' and restsIn = 0
        then:
          - run: long-rest

  revival:
    reset: false
    do:
      - run: stop-dying
      - set: slain = false
      - set: exhaustion -= 1
      - set: reduced = min(reduced, hp - 1)
      - set: damage = min(damage, maximum - 1)

  correction:
    do:
      - if: left > 0
        then:
          - run: stop-dying

words:
  up: { en: up, it: in piedi }
  dying: { en: dying, it: morente }
  stable: { en: stable, it: stabile }
  dead: { en: dead, it: senza vita }
  adventuring: { en: adventuring, it: avventura }
  rest: { en: rest, it: riposo }

screens:
  icon: die
  order: 6
  card:
    - [hp, { show: temporary, as: signed, tone: good, hideEmpty: true, label: { en: Temp, it: Temp } }]
    - - { show: successes, as: dots, tone: good, when: { dying: true } }
      - { show: failures, as: dots, tone: harm, when: { dying: true } }
    - { show: reduced, tone: harm, hideEmpty: true }
    - { show: exhaustion, tone: warning, hideEmpty: true }
    - - { show: unspent, as: dots, when: { hasHitDice: true }, detail: true }
      - { show: hitDie, when: { hasHitDice: true }, detail: true, label: { en: Die, it: Dado } }
    - - { show: constitution, as: signed, detail: true, label: { en: Con, it: Cos } }
      - { show: initiative, as: signed, detail: true, label: { en: Init, it: Iniz } }
    - { show: heroic, hideEmpty: true, detail: true }
    - { show: dying, tone: harm }
    - { show: stable, tone: good }
  glance: [hp, temporary, stable]
  steps:
    death-save: { onCard: true }
    stabilise: { onCard: true }
  dayIcons: { adventuring: sword, rest: fire }
  unresolved:
    when: { dying: true }
    question:
      en: "{name} is still dying. What became of them?"
      it: "{name} è ancora morente. Come va a finire?"
    steps: [death-save, stabilise, heal, kill]
  example:
    party:
      Mara: { hp: 31, hitDice: 3, hitDie: d10, constitution: 3, initiative: 1 }
      Ivo: { hp: 17, hitDice: 3, hitDie: d6, constitution: 1, initiative: 2 }
      Brenna: { hp: 21, hitDice: 3, hitDie: d8, constitution: 1, initiative: 4 }
      Odo: { hp: 24, hitDice: 3, hitDie: d8, constitution: 2, initiative: -1 }
    foe: { hp: 11, initiative: 1 }
    story:
      - { do: damage, who: Mara, points: 19 }
      - { do: short-rest, who: Mara, dice: [4], answers: { spend: [true, false] } }
      - { do: damage, who: Ivo, points: 20 }
      - { do: death-save, who: Ivo, dice: [6] }
      - { do: heal, who: Ivo, points: 7 }
      - { do: exhaustion, who: Brenna }
      - { do: temporary, who: Odo, points: 5 }

questions:
  death-saves:
    title: { en: "Left alone at 0 HP, who dies?", it: "A 0 PF e senza aiuto, chi muore?" }
    characters: [{ name: Mara, fifth-edition: { hp: 20, damage: 20 } }]
    repeat:
      steps: [{ do: death-save, who: Mara }]
      until: [{ who: Mara, field: fifth-edition.dying, is: false }]
    ask: [{ who: Mara, field: fifth-edition.life }]
  blows-to-drop:
    title: { en: Blows until a character drops to 0 HP, it: Quanti colpi prima di scendere a 0 PF }
    characters: [{ name: Mara, fifth-edition: { hp: 12 } }]
    repeat:
      steps: [{ do: damage, who: Mara, points: 2d8+2 }]
      until: [{ who: Mara, field: fifth-edition.hp, is: 0 }]
    ask: [{ who: Mara, field: fifth-edition.life }]

examples:
  - add Mara --fifth-edition-hp 31 --hit-dice 3 --hit-die d10 --constitution 3
  - add Wolf --npc --count 3 --fifth-edition-hp 11

columns:
  hp:
    header: { en: hp, it: pf }
    aliases:
      [hit points, max hp, maximum hp, max hit points, hit point maximum, punti ferita, pf max, pf massimi]
    example: "31"
  hitDice: { header: { en: hit dice, it: dadi vita }, aliases: [level, livello], example: "3" }
  hitDie: { header: { en: hit die, it: dado vita }, example: d10 }
  constitution: { header: { en: con modifier, it: modificatore di cos }, example: "3" }
  initiative:
    header: { en: initiative bonus, it: bonus di iniziativa }
    aliases: [initiative, init, iniziativa]
  damage: { header: { en: damage so far, it: danni finora }, aliases: [damage taken, danni subiti] }
  temporary: { header: { en: temporary hp, it: pf temporanei }, aliases: [temp hp, thp] }
  exhaustion: { header: { en: exhaustion, it: indebolimento } }
