name: blades
title: Blades in the Dark
about:
  en: Stress and resistance rolls, trauma, three levels of harm, the healing clock and vice.
  it: Stress e tiri di resistenza, traumi, tre livelli di danno, l’orologio di guarigione e il vizio.
# Keep this notice in any copy. The rules are reworded, translated and cut down to harm.
credit: >-
  This work is based on Blades in the Dark (found at http://www.bladesinthedark.com/), product of One Seven Design,
  developed and authored by John Harper, and licensed for our use under the Creative Commons Attribution 3.0 Unported
  license (http://creativecommons.org/licenses/by/3.0/).

sheet:
  insight: { type: number, max: 4, label: { en: Insight, it: Intuito } }
  prowess: { type: number, max: 4, label: { en: Prowess, it: Prestanza } }
  resolve: { type: number, max: 4, label: { en: Resolve, it: Risolutezza } }
  stress: { type: boxes, max: 9, better: lower, label: Stress }
  trauma:
    type: list
    max: 4
    options: &conditions [Cold, Haunted, Obsessed, Paranoid, Reckless, Soft, Unstable, Vicious]
    label: { en: Trauma, it: Traumi }

  # The rest arise in play, so a new character is not asked for them.
  severe:
    type: list
    max: 1
    setup: false
    better: lower
    label: { en: Level 3 harm, it: Danni di livello 3 }
  moderate:
    type: list
    max: 2
    setup: false
    better: lower
    label: { en: Level 2 harm, it: Danni di livello 2 }
  lesser:
    type: list
    max: 2
    setup: false
    better: lower
    label: { en: Level 1 harm, it: Danni di livello 1 }
  healing: { type: boxes, max: 4, setup: false, label: { en: Healing, it: Guarigione } }
  maimed: { type: list, max: 20, setup: false, label: { en: Maimed, it: Menomazioni } }
  armorUsed: { type: boxes, max: 2, setup: false, label: { en: Armour used, it: Armatura usata } }
  out: { type: condition, setup: false, label: { en: Out of the scene, it: Fuori dalla scena } }
  missing: { type: condition, setup: false, label: { en: Lost in their vice, it: In balia del vizio } }
  satisfied: { type: condition, setup: false, label: { en: Vice satisfied, it: Vizio appagato } }
  slain: { type: flag, hidden: true, setup: false, label: { en: Fatal harm, it: Danno letale } }

readings:
  insight: { is: insight, show: boxes, max: 4 }
  prowess: { is: prowess, show: boxes, max: 4 }
  resolve: { is: resolve, show: boxes, max: 4 }
  traumas: { is: count(trauma), better: lower, label: { en: Traumas, it: Numero di traumi } }
  retired:
    is: traumas = 4
    show: condition
    better: lower
    label: { en: Career over, it: Carriera finita }
  harmLevel:
    is: if(count(severe) > 0, 3, count(moderate) > 0, 2, count(lesser) > 0, 1, 0)
    label: { en: Worst harm, it: Danno peggiore }
  harmed: { is: harmLevel > 0, label: { en: Has harm, it: Ha danni } }

is:
  dead: slain
  unable: out
  out: out
  away: (retired or missing) and not slain

effects:
  - if: not self.dead
    then:
      - if: count(severe) > 0
        then:
          - say:
              en: "level 3: acts only with help, or by pushing"
              it: "livello 3: agisce solo con un aiuto, o sforzandosi"
      - if: count(moderate) > 0
        then:
          - say: { en: "level 2: one die fewer", it: "livello 2: un dado in meno" }
      - if: count(lesser) > 0
        then:
          - say: { en: "level 1: reduced effect", it: "livello 1: efficacia ridotta" }

steps:
  harm:
    label: { en: Harm, it: Danno }
    help:
      en: Write down a harm, less what armour or a resistance roll takes off. Level 4 kills
      it: Segna un danno, ridotto dall’armatura o da un tiro di resistenza. Il livello 4 uccide
    icon: sword
    common: true
    example: Mara 2 --injury "Deep cut" --resistance prowess
    only: living
    refuse:
      - &absent
        if: retired or missing
        say: { en: "{name} is not with the crew.", it: "{name} non è con la banda." }
      - if: armor > 2 - armorUsed
        say:
          en: "{name} has marked {armorUsed} of their 2 armour boxes already."
          it: "{name} ha già segnato {armorUsed} caselle di armatura su 2."
    takes:
      level: { type: number, min: 1, max: 4, label: { en: Level, it: Livello } }
      injury: { type: word, start: "", label: { en: What it is, it: Di che si tratta } }
      resistance:
        type: word
        options: [unresisted, insight, prowess, resolve]
        start: unresisted
        label: { en: Resistance roll, it: Tiro di resistenza }
      avoids: { type: flag, label: { en: Resisting avoids it altogether, it: Resistere lo evita del tutto } }
      armor:
        type: number
        max: 2
        start: 0
        label: { en: Armour boxes to mark, it: Caselle di armatura da segnare }
    do:
      - let: row = level - armor
      - if: armor > 0
        then:
          - set: armorUsed += armor
          - say:
              en: marks {armor} armour {if(armor = 1, 'box', 'boxes')}
              it: segna {armor} {if(armor = 1, 'casella', 'caselle')} di armatura
      - if: resistance <> 'unresisted' and row > 0
        then:
          - run: resist
            with: { using: resistance }
          - set: row = if(avoids, 0, row - 1)
      - if: row <= 0
        then:
          - say: { en: suffers no harm, it: non subisce danni }
          - stop: true

      - let: named = if(injury = '', 'unnamed', injury)
      - set: healing = 0
      - if: row = 4
        then:
          - set: slain = true
          - say: { en: "dies of level 4 harm: {named}", it: "muore per un danno di livello 4: {named}" }
            death: true
          - stop: true

      # A harm moves up past every row that is full.
      - if: row = 1 and count(lesser) = 2
        then:
          - set: row = 2
      - if: row = 2 and count(moderate) = 2
        then:
          - set: row = 3
      - if: row = 3 and count(severe) = 1
        then:
          - ask: catastrophe
            question:
              en: has no room for this harm. What is the catastrophe?
              it: non ha più spazio per questo danno. Qual è la catastrofe?
            options: [death, maiming]
            default: "'death'"
          - if: catastrophe = 'death'
            then:
              - set: slain = true
              - say: { en: "dies of a catastrophe: {named}", it: "muore per una catastrofe: {named}" }
                death: true
            else:
              - set: maimed += named
              - say:
                  en: "is maimed for good: {named}"
                  it: "subisce una menomazione permanente: {named}"
          - stop: true

      - set: lesser = if(row = 1, lesser + named, lesser)
      - set: moderate = if(row = 2, moderate + named, moderate)
      - set: severe = if(row = 3, severe + named, severe)
      - say: { en: "suffers level {row} harm: {named}", it: "subisce un danno di livello {row}: {named}" }

  resist:
    label: { en: Resist, it: Resisti }
    help:
      en: Reduce or avoid a consequence. Roll an attribute, and mark 6 stress less the result
      it: Riduce o evita una conseguenza. Tira un attributo, e segna 6 stress meno il risultato
    icon: die
    common: true
    example: Mara prowess
    only: living
    refuse: [*absent]
    takes:
      attribute: { type: word, options: [insight, prowess, resolve], label: { en: Attribute, it: Attributo } }
    do:
      - run: resist
        with: { using: attribute }

  push:
    label: { en: Push, it: Sforzati }
    help:
      en: "Mark 2 stress for each benefit: a die, more effect, or acting despite level 3 harm"
      it: "Segna 2 stress per ogni beneficio: un dado, più efficacia, o agire con un danno di livello 3"
    icon: bolt
    common: true
    example: Mara --benefits 2
    only: living
    refuse: [*absent]
    takes:
      benefits: { type: number, min: 1, max: 3, start: 1, label: { en: Benefits, it: Benefici } }
    do:
      - say: { en: pushes themselves, it: si sforza }
      - run: mark-stress
        with: { cost: 2 * benefits }

  stress:
    label: { en: Mark stress, it: Segna stress }
    help:
      en: Mark stress for anything else, such as a flashback or helping a friend
      it: Segna stress per qualunque altro motivo, come un flashback o un aiuto a un compagno
    icon: spiral
    example: Mara 1
    only: living
    refuse: [*absent]
    takes:
      points: { type: amount, label: Stress }
    do:
      - run: mark-stress
        with: { cost: points }

  recover:
    label: { en: Recover, it: Recupera }
    help:
      en: Roll the healer’s dice to fill the healing clock. When it is full, every harm drops a level
      it: Tira i dadi di chi cura per riempire l’orologio di guarigione. Quando è pieno, ogni danno cala di un livello
    icon: cross
    example: Mara --healer 2
    only: living
    refuse:
      - *absent
      - if: not harmed
        say: { en: "{name} has no harm to recover from.", it: "{name} non ha danni da cui guarire." }
    takes:
      healer: { type: number, max: 6, start: 1, label: { en: The healer’s dice, it: Dadi di chi cura } }
      treatment:
        type: word
        options: [treated, self-treated, untreated]
        start: treated
        label: { en: Treatment, it: Cure }
    do:
      - if: treatment <> 'treated'
        then:
          - run: mark-stress
            with: { cost: "if(treatment = 'self-treated', 2, 1)" }
      - let: rating = if(treatment = 'untreated', 0, healer)
      - pool: faces = {if(rating = 0, 2, rating)}d6
        for: { en: the recovery roll, it: il tiro di recupero }
      - let: result = if(rating = 0, lowest(faces), highest(faces))
      - let: ticks = if(rating > 0 and count(faces, 6) >= 2, 5, result = 6, 3, result >= 4, 2, 1)
      - say:
          en: marks {ticks} {if(ticks = 1, 'segment', 'segments')} of the healing clock
          it: segna {ticks} {if(ticks = 1, 'segmento', 'segmenti')} dell’orologio di guarigione
      - set: ticks += healing
      - repeat: 2
        do:
          - if: ticks >= 4 and harmed
            then:
              - set: ticks -= 4
              - set: lesser = moderate
              - set: moderate = severe
              - set: severe = []
              - say: { en: every harm drops a level, it: ogni danno cala di un livello }
      - set: healing = if(harmed, ticks, 0)
      - if: not harmed
        then:
          - say: { en: has no harm left, it: non ha più danni }

  indulge:
    label: { en: Indulge a vice, it: Indulgi nel vizio }
    help:
      en: Roll the lowest attribute, and clear that much stress. More than was marked is overindulgence
      it: Tira l’attributo più basso, e rimuovi altrettanto stress. Superare quello segnato significa eccedere
    icon: flask
    example: Mara
    only: living
    refuse: [*absent]
    do:
      - let: rating = min(insight, prowess, resolve)
      - pool: faces = {if(rating = 0, 2, rating)}d6
        for: { en: the vice roll, it: il tiro del vizio }
      - let: result = if(rating = 0, lowest(faces), highest(faces))
      - let: cleared = min(result, stress)
      - set: stress -= cleared
      - set: satisfied = false
      - say:
          en: indulges their vice and clears {cleared} stress, which leaves {stress}
          it: indulge nel vizio e rimuove {cleared} stress, scendendo a {stress}
      - if: result > cleared
        then:
          - ask: overindulgence
            question: { en: overindulges. What comes of it?, it: eccede nel vizio. Con quale conseguenza? }
            options: [entanglement, heat, cut off, vanishing]
            default: "'entanglement'"
          - set: missing = overindulgence = 'vanishing'
          - say: { en: "overindulges: {overindulgence}", it: "eccede nel vizio: {overindulgence}" }

  skip-vice:
    label: { en: Go without vice, it: Rinuncia al vizio }
    help:
      en: A downtime without indulging costs 1 stress for each trauma
      it: Un downtime senza indulgere nel vizio costa 1 stress per ogni trauma
    icon: moon
    example: Mara
    only: living
    refuse: [*absent]
    do:
      - say: { en: goes without their vice, it: rinuncia al vizio }
      - if: satisfied
        then:
          - set: satisfied = false
          - say: { en: it was satisfied already, it: era già appagato }
        else:
          - run: mark-stress
            with: { cost: traumas }

  come-back:
    label: { en: Come back, it: Fai tornare }
    help:
      en: Come back to the scene after a trauma, or from weeks lost in a vice with all harm healed
      it: Torna in scena dopo un trauma, o dopo settimane in balia del vizio con tutti i danni guariti
    icon: road
    example: Mara
    only: living
    refuse:
      - if: retired
        say: { en: "{name}’s career is over.", it: "La carriera di {name} è finita." }
      - if: not (out or missing)
        say: { en: "{name} has not left.", it: "{name} è già in scena." }
    do:
      - say: { en: comes back, it: torna in scena }
      - if: missing and harmed
        then:
          - set: lesser = []
          - set: moderate = []
          - set: severe = []
          - set: healing = 0
          - say: { en: all their harm has healed, it: tutti i danni sono guariti }
      - set: out = false
      - set: missing = false

  new-score:
    label: { en: Start a score, it: Inizia un colpo }
    help:
      en: Restore armour, and bring back whoever left the scene with a trauma
      it: Ripristina l’armatura, e riporta in scena chi ne era uscito per un trauma
    icon: flag
    who: optional
    only: living
    refuse: [*absent]
    do:
      - set: armorUsed = 0
      - set: out = false
      - say: { en: is ready for the score, it: si prepara al colpo }

routines:
  resist:
    - let: rating = if(using = 'insight', insight, using = 'prowess', prowess, resolve)
    # With no dice, roll two and take the lower.
    - pool: faces = {if(rating = 0, 2, rating)}d6
      for: { en: the resistance roll, it: il tiro di resistenza }
    - if: rating > 0 and count(faces, 6) >= 2
      then:
        - set: stress -= 1
        - say:
            en: resists with {using}, and a critical leaves them at {stress} stress
            it: resiste con {using}, e grazie al critico resta a {stress} stress
      else:
        - let: result = if(rating = 0, lowest(faces), highest(faces))
        - say: { en: "resists with {using}, for a {result}", it: "resiste con {using}, ottenendo {result}" }
        - run: mark-stress
          with: { cost: 6 - result }

  mark-stress:
    - set: stress += cost
    - say:
        en: "marks {cost} stress, and has {stress} of 9"
        it: "segna {cost} stress, ed è a {stress} su 9"
    - if: stress = 9
      then:
        - ask: condition
          question: { en: suffers a trauma. Which one?, it: subisce un trauma. Quale? }
          options: *conditions
          default: if(not 'Cold' in trauma, 'Cold', not 'Haunted' in trauma, 'Haunted', not 'Obsessed' in trauma, 'Obsessed', 'Paranoid')
        - set: trauma += condition
        - set: stress = 0
        - say: { en: "suffers a trauma: {condition}", it: "subisce un trauma: {condition}" }
        - if: retired
          then:
            - say:
                en: the fourth trauma ends their career
                it: il quarto trauma mette fine alla sua carriera
          else:
            - set: out = true
            - set: satisfied = true
            - say:
                en: "leaves the scene, to come back with no stress"
                it: "esce di scena, e tornerà senza stress"

moments:
  encounterEnd: &scene-ends
    do:
      - set: out = false
  sessionEnd: *scene-ends
  revival:
    reset: false
    do:
      - set: slain = false
  correction:
    refuse:
      - if: stress = 9
        say:
          en: The ninth stress box is a trauma. Give {name} 8, and then mark one more.
          it: La nona casella di stress è un trauma. Dai 8 a {name}, poi segnane un altro.
    do:
      - set: healing = if(harmed, min(healing, 3), 0)

words:
  insight: { en: Insight, it: Intuito }
  prowess: { en: Prowess, it: Prestanza }
  resolve: { en: Resolve, it: Risolutezza }
  unresisted: { en: none, it: nessuno }
  unnamed: { en: unnamed, it: senza nome }
  Cold: { en: Cold, it: Freddo }
  Haunted: { en: Haunted, it: Tormentato }
  Obsessed: { en: Obsessed, it: Ossessionato }
  Paranoid: { en: Paranoid, it: Paranoico }
  Reckless: { en: Reckless, it: Avventato }
  Soft: { en: Soft, it: Rammollito }
  Unstable: { en: Unstable, it: Instabile }
  Vicious: { en: Vicious, it: Crudele }
  death: { en: death, it: morte }
  maiming: { en: maiming, it: menomazione }
  treated: { en: by a healer, it: da un guaritore }
  self-treated: { en: "by themselves, for 2 stress", it: "da sé, per 2 stress" }
  untreated: { en: "none, for 1 stress", it: "nessuna, per 1 stress" }
  entanglement: { en: an extra entanglement, it: un coinvolgimento in più }
  heat: { en: +2 heat, it: +2 sospetto }
  cut off: { en: losing their supplier, it: perde il fornitore }
  vanishing: { en: vanishing for weeks, it: sparisce per settimane }

screens:
  icon: moon
  order: 7
  card:
    - - { show: insight, as: dots, detail: true }
      - { show: prowess, as: dots, detail: true }
      - { show: resolve, as: dots, detail: true }
    - { show: stress, tone: harm }
    - { show: trauma, as: slots, tone: dread, hideEmpty: true }
    - { show: severe, as: slots, tone: harm, when: { harmed: true }, label: { en: Harm 3, it: Danno 3 } }
    - { show: moderate, as: slots, tone: harm, when: { harmed: true }, label: { en: Harm 2, it: Danno 2 } }
    - { show: lesser, as: slots, tone: warning, when: { harmed: true }, label: { en: Harm 1, it: Danno 1 } }
    - - { show: healing, as: clock, tone: good, when: { harmed: true } }
      - { show: armorUsed, as: dots, hideEmpty: true, label: { en: Armour, it: Armatura } }
    - { show: maimed, tone: harm, hideEmpty: true }
    - [{ show: out, tone: harm }, { show: retired, tone: dread }, { show: satisfied, tone: good }]
  glance: [stress, out]
  steps:
    come-back: { onCard: true }
  away: { en: Gone from the crew, it: Lontani dalla banda }
  betweenSessions:
    news:
      title: { en: Downtime, it: Downtime }
      nobody: { en: Nobody has harm to recover from., it: Nessuno ha danni da cui guarire. }
      items:
        - when: { harmed: true, away: false }
          text: { en: "{name} has level {harmLevel} harm.", it: "{name} ha un danno di livello {harmLevel}." }
          tone: warning
          icon: cross
          step: recover
  example:
    party:
      Mara: { insight: 1, prowess: 3, resolve: 2 }
      Ivo: { insight: 3, prowess: 0, resolve: 2, stress: 8 }
      Brenna: { insight: 2, prowess: 2, resolve: 1 }
      Odo: { insight: 1, prowess: 1, resolve: 3 }
    story:
      - do: harm
        who: Mara
        level: 3
        injury: { en: Cracked ribs, it: Costole incrinate }
        resistance: prowess
        dice: [2, 3, 1]
      - { do: harm, who: Mara, level: 2, armor: 1, injury: { en: Bruised, it: Lividi } }
      - { do: recover, who: Mara, healer: 2, dice: [5, 2] }
      - { do: resist, who: Ivo, attribute: resolve, dice: [1, 4], answers: { condition: Haunted } }
      - { do: come-back, who: Ivo }
      - { do: push, who: Brenna, benefits: 2 }
      - { do: harm, who: Odo, level: 1, injury: { en: Shaken, it: Scosso } }
      # A foe has no sheet in this game, only a clock.
      - { do: add, name: { en: The night watch, it: La ronda di notte }, npc: true }
      - do: counter
        who: { en: The night watch, it: La ronda di notte }
        name: { en: Alarm, it: Allarme }
        value: 2
        max: 6

questions:
  resistance-cost:
    title: { en: What does a resistance roll cost?, it: Quanto costa un tiro di resistenza? }
    characters: [{ name: Mara, blades: { insight: 1, prowess: 2, resolve: 1 } }]
    steps: [{ do: resist, who: Mara, attribute: prowess }]
    ask: [{ who: Mara, field: blades.stress }]
    vary: [{ who: Mara, field: blades.prowess, values: [0, 1, 2, 3, 4] }]
  rolls-to-trauma:
    title: { en: Resistance rolls until a trauma, it: Quanti tiri di resistenza prima di un trauma }
    characters: [{ name: Mara, blades: { insight: 1, prowess: 2, resolve: 1 } }]
    repeat:
      steps: [{ do: resist, who: Mara, attribute: prowess }]
      until: [{ who: Mara, field: blades.traumas, atLeast: 1 }]
    ask: [{ who: Mara, field: blades.traumas }]
  rolls-to-heal:
    title: { en: Recovery rolls to heal level 3 harm, it: Quanti tiri di recupero per un danno di livello 3 }
    characters: [{ name: Mara, blades: { insight: 1, prowess: 2, resolve: 1 } }]
    steps: [{ do: harm, who: Mara, level: 3 }]
    repeat:
      steps: [{ do: recover, who: Mara, healer: 2 }]
      until: [{ who: Mara, field: blades.harmLevel, is: 0 }]
    ask: [{ who: Mara, field: blades.harmLevel }]

examples:
  - add Vesper --insight 2 --prowess 1 --resolve 2

columns:
  insight: { header: { en: insight, it: intuito }, example: "2" }
  prowess: { header: { en: prowess, it: prestanza }, example: "1" }
  resolve: { header: { en: resolve, it: risolutezza }, example: "2" }
  stress: { header: stress }
