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
    en: 'Say what varies in one way: “setting”; “who” and “field”; “step” and “field”; or “repeatStep” and “field”.',
    it: 'Indica cosa varia in un solo modo: “setting”; “who” e “field”; “step” e “field”; oppure “repeatStep” e “field”.',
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
  missingRulebook: {
    en: '{name} has a {sheet} sheet, and the odds need that rulebook. Load it with --rulebook.',
    it: '{name} ha una scheda {sheet}, e per le probabilità serve quel regolamento. Caricalo con --rulebook.',
  },
};
