export const REFUSALS = {
  tooLarge: {
    en: 'This question is too large to answer exactly: {what, select, states {it has over {most, number} states} branches {its dice can fall in over {most, number} ways} dice {one rule rolls over {most} dice in a row} counters {someone’s counters and conditions take over {most, number} values, which a “max” on each counter would bound} key {a sheet’s key outgrows the largest exact integer} other {it would take over {most, number} additions}}. Ask about less, limit its rounds, or sample it with --simulate 10000.',
    it: 'La domanda è troppo grande per una risposta esatta: {what, select, states {ha più di {most, number} stati} branches {i dadi possono cadere in più di {most, number} modi} dice {una regola tira più di {most} dadi di fila} counters {i contatori e le condizioni di qualcuno assumono più di {most, number} valori, che un “max” su ogni contatore limiterebbe} key {la chiave di una scheda supera il massimo intero esatto} other {servirebbero più di {most, number} somme}}. Chiedi meno cose, limita i round, oppure campionala con --simulate 10000.',
  },
  multiplied: {
    en: '{refusal} The states of {rulebook} are multiplied most by {fields}. {keyed, select, derived {If that rulebook is yours, give them a “max”} other {{keyed, select, true {If that rulebook is yours, leave out of its “key”} other {Give that rulebook a “key” that leaves out}} any field that no later rule reads, and cap the others}} where a higher value changes nothing.',
    it: '{refusal} Gli stati di {rulebook} sono moltiplicati soprattutto da {fields}. {keyed, select, derived {Se il regolamento è tuo, limitali con un “max”} other {{keyed, select, true {Se il regolamento è tuo, togli dalla sua “key”} other {Dai al regolamento una “key” che escluda}} i campi che nessuna regola successiva legge, e limita gli altri}} dove un valore più alto non cambia nulla.',
  },
  endlessRolling: {
    en: 'A rule has rolled {most, number} dice without coming to an end. check-rulebook tells which.',
    it: 'Una regola ha tirato {most, number} dadi senza arrivare a una fine. check-rulebook indica quale.',
  },
  noAsk: {
    en: 'A question needs “ask”: a list of “who” and “field”.',
    it: 'Una domanda richiede “ask”: un elenco di “who” e “field”.',
  },
  noEnd: {
    en: 'A repeat needs a way to end: “until”, “rounds” or both.',
    it: 'Una ripetizione deve poter finire: indica “until”, “rounds” o entrambi.',
  },
  afterChance: {
    en: 'In a question, “{what}” must come before any die is left to chance, outside “repeat”, and without “start”.',
    it: 'In una domanda, “{what}” deve precedere ogni dado lasciato al caso, fuori da “repeat” e senza “start”.',
  },
  diceInCharacter: {
    en: 'In a question, a character’s own dice are not rolled. Give a number, or weigh its values under “start”.',
    it: 'In una domanda i dadi di un personaggio non vengono tirati. Indica un numero, oppure pesane i valori in “start”.',
  },
  beforePolicy: {
    en: 'The steps up to “{what}” are played for real, and “policy” does not reach them. Give this one its “answers”.',
    it: 'I passi fino a “{what}” vengono giocati davvero, e “policy” non li riguarda. Indica “answers” in questo.',
  },
  nobodyHas: {
    en: 'Nobody in this question has “{typed}”, and no step gives it.',
    it: 'In questa domanda nessuno ha “{typed}”, e nessun passo lo assegna.',
  },
  oneAnswer: {
    en: 'In a question, a step gives one answer to a choice. For one that depends on the sheet, use “policy”.',
    it: 'In una domanda, un passo dà una sola risposta a una scelta. Se dipende dalla scheda, usa “policy”.',
  },
  unmet: {
    en: '{name}’s {field} is {found}, not the expected {wanted}.',
    it: '{field} di {name} è {found}, invece di {wanted}.',
  },
  unusedDice: {
    en: 'Too many dice: {given} given, but however the others fall the step rolls at most {used}.',
    it: 'Troppi dadi: indicati {given}, ma comunque cadano gli altri il passo ne tira al massimo {used}.',
  },
  diceOrValues: { en: 'Give either “dice” or “values”.', it: 'Indica “dice” oppure “values”.' },
  noWeight: { en: 'At least one weight must be over 0.', it: 'Almeno un peso deve essere maggiore di 0.' },
  whatVaries: {
    en: 'Say what varies in one way: “setting”; “field” with “who”, “step”, “repeatStep” or “fightStep”; or “field: rounds”.',
    it: 'Indica cosa varia in un solo modo: “setting”; “field” con “who”, “step”, “repeatStep” o “fightStep”; oppure “field: rounds”.',
  },
  noSuchStep: { en: 'There is no step {step} there.', it: 'Lì non c’è un passo {step}.' },
  tooManyVariants: {
    en: 'A question is limited to {most} variants; this one has {count}.',
    it: 'Una domanda ammette al massimo {most} varianti; questa ne ha {count}.',
  },
  varies: {
    en: 'This question has “vary”, and so several answers: use compare().',
    it: 'Questa domanda contiene “vary”, quindi ha più risposte: usa compare().',
  },
  notAdded: {
    en: 'Only the count of one of the question’s own “characters” can vary, and “{typed}” is not one.',
    it: 'Può variare solo il numero di uno dei “characters” della domanda, e “{typed}” non è tra questi.',
  },
  notAChance: {
    en: '“{typed}” is not a chance. Give one from 0 to 1, or from 0% to 100%.',
    it: '“{typed}” non è una probabilità. Indicane una da 0 a 1, oppure da 0% a 100%.',
  },
  repeatOrFight: {
    en: 'A question has either “repeat” or “fight”.',
    it: 'Una domanda contiene “repeat” oppure “fight”.',
  },
  noRounds: {
    en: 'Only a question that repeats, or a fight, has rounds.',
    it: 'Solo una domanda con una ripetizione o un combattimento ha dei round.',
  },
  roundsTwice: { en: 'The limit on rounds is given twice.', it: 'Il limite dei round è indicato due volte.' },
  roundsAlone: {
    en: 'The rounds are asked about alone, with no character and no test.',
    it: 'I round si chiedono da soli, senza personaggi né verifiche.',
  },
  oneSide: {
    en: 'A fight needs someone on each of two sides. NPCs are the foes, and everyone else the party.',
    it: 'Un combattimento richiede qualcuno in due fazioni. I PNG sono i nemici, tutti gli altri il gruppo.',
  },
  tooManyFighters: {
    en: 'A fight is limited to {most} characters.',
    it: 'Un combattimento ammette al massimo {most} personaggi.',
  },
  tooManyAims: {
    en: 'This fight has too many entries for so many fighters: counted for each who takes one and each target, they are limited to {most, number}.',
    it: 'Questo combattimento ha troppe voci per tanti combattenti: contate per ogni esecutore e ogni bersaglio, sono al massimo {most, number}.',
  },
  unsureBattle: {
    en: 'A fight needs its battle, so “{step}” before it can have no chance and no condition.',
    it: 'Un combattimento richiede la sua battaglia, quindi “{step}” prima di esso non può avere probabilità né condizioni.',
  },
  unsureSide: {
    en: 'In a question {name} has one side, so a change of side cannot be left to chance.',
    it: 'In una domanda {name} ha una sola fazione, quindi un cambio di fazione non può dipendere dal caso.',
  },
  runsTheBattle: {
    en: 'A fight keeps its own turns and sides, so “{step}” cannot be one of its entries. It can come before the fight.',
    it: 'Un combattimento gestisce da sé turni e fazioni, quindi “{step}” non può esserne una voce. Può precederlo.',
  },
  byWhom: {
    en: 'Say who does this, with “by”: a side, or names.{taken, select, true { This step has a “by” of its own, so put the step under “step”, and the fight’s “by” beside that.} other {}}',
    it: 'Indica chi lo fa, con “by”: una fazione o dei nomi.{taken, select, true { Questo passo ha un proprio “by”: mettilo sotto “step”, con accanto il “by” del combattimento.} other {}}',
  },
  notFighting: { en: '{name} is not in this fight.', it: '{name} non partecipa a questo combattimento.' },
  noTarget: {
    en: '{named, select, true {Give either “target” or “who”.} other {This step is for everyone, so it has no target.}}',
    it: '{named, select, true {Indica “target” oppure “who”.} other {Questo passo vale per tutti, quindi non ha un bersaglio.}}',
  },
  whichTarget: {
    en: 'Give a target: the “first” or a “random” enemy, “self”, or “weakest” with a field. To name someone, use “who”.',
    it: 'Indica un bersaglio: un nemico con “first” o “random”, “self”, oppure “weakest” con un campo. Per indicare qualcuno usa “who”.',
  },
  weakestBy: {
    en: 'The weakest is found by a number, and {field} is not one.',
    it: 'Il più debole si individua con un numero, e {field} non lo è.',
  },
  aimAlone: {
    en: 'An aim needs something to vary, among whose values it chooses.',
    it: 'Un obiettivo richiede qualcosa da variare, tra i cui valori scegliere.',
  },
  noSuchAsk: { en: 'The question does not ask {ask} things.', it: 'La domanda non chiede {ask} cose.' },
  aimedAt: {
    en: 'Say which outcome the aim is for, with “is”{numeric, select, true {, or else with “atLeast” and/or “atMost”} other {}}.',
    it: 'Indica a quale esito si riferisce l’obiettivo, con “is”{numeric, select, true {, oppure con “atLeast” e/o “atMost”} other {}}.',
  },
  notAWinner: {
    en: '“{typed}” is not a side that can win.',
    it: '“{typed}” non è una fazione che può vincere.',
  },
  missingRulebook: {
    en: '{name} has a {sheet} sheet, and the odds need that rulebook. Load it with --rulebook.',
    it: '{name} ha una scheda {sheet}, e per le probabilità serve quel regolamento. Caricalo con --rulebook.',
  },
};
