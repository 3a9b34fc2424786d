import type { Messages } from 'scarbook/contract';

/** What players may read. */
export const OPEN_MESSAGES: Messages = {
  saved: {
    en: 'saved from bleeding out: Trauma {from} → {to}, with a question mark',
    it: 'in salvo dal dissanguamento: Trauma {from} → {to}, con punto interrogativo',
  },
  scar: { en: 'a new scar: {scar}', it: 'nuova cicatrice: {scar}' },
  someScar: { en: 'a new scar', it: 'nuova cicatrice' },
  bodyAlive: {
    en: 'the body is recovered: {face} on d20 against Luck {luck}, still breathing',
    it: 'recupero del corpo: {face} sul d20 contro Fortuna {luck}, respira ancora',
  },
  bodyDead: {
    en: 'the body is recovered: {face} on d20 against Luck {luck}, dead',
    it: 'recupero del corpo: {face} sul d20 contro Fortuna {luck}, non respira più',
  },
  luck: {
    en: 'Luck {from} → {to} (modifier {modifier})',
    it: 'Fortuna {from} → {to} (modificatore {modifier})',
  },
  questionMark: {
    en: 'a question mark goes beside the Trauma score',
    it: 'un punto interrogativo si aggiunge al Trauma',
  },
  checkPassed: {
    en: 'Trauma check: {face} on d{sides} against Trauma {trauma}, carries on, and the question mark goes',
    it: 'prova di Trauma: {face} sul d{sides} contro Trauma {trauma}, continua, e il punto interrogativo si cancella',
  },
  checkFailed: {
    en: 'Trauma check: {face} on d{sides} against Trauma {trauma}, decides to retire',
    it: 'prova di Trauma: {face} sul d{sides} contro Trauma {trauma}, decide di ritirarsi',
  },
  retires: {
    en: 'retires with Luck {luck} ({modifier}) and Trauma {trauma}',
    it: 'si ritira con Fortuna {luck} ({modifier}) e Trauma {trauma}',
  },
  returns: { en: 'returns to adventuring', it: 'torna all’avventura' },

  'effect.questionMark': {
    en: 'At the next Trauma check, retires on {trauma} or under on d{die}',
    it: 'Alla prossima prova di Trauma si ritira con {trauma} o meno sul d{die}',
  },
  'effect.retiring': { en: 'Has decided to retire', it: 'Ha deciso di ritirarsi' },
  'effect.desperate': {
    en: 'Desperate: one more failed check is the end, unless the heroes help',
    it: 'In disperazione: un’altra prova fallita è la fine, se gli eroi non intervengono',
  },
  'effect.mayReturn': { en: 'Free to adventure again', it: 'Può tornare all’avventura' },
};

/** For the GM alone: secrets, prompts for dice, and refusals. */
export const MESSAGES: Messages = {
  complicationDie: { en: 'the complication die is d{die}', it: 'il dado delle complicazioni è il d{die}' },
  complications: { en: 'complications: {list}', it: 'complicazioni: {list}' },
  recordKeepsLuck: {
    en: 'the retirement record keeps Luck {luck}',
    it: 'il registro del ritiro mantiene Fortuna {luck}',
  },
  lucky: {
    en: '{face} on d20 against Luck {luck}, Trauma {from} → {to}',
    it: '{face} sul d20 contro Fortuna {luck}, Trauma {from} → {to}',
  },
  unlucky: {
    en: '{face} on d20 against Luck {luck}, no relief',
    it: '{face} sul d20 contro Fortuna {luck}, nessun sollievo',
  },
  askPlayer: { en: 'free to return, so ask their old player', it: 'può tornare: chiedi a chi lo giocava' },
  scoreRises: {
    en: '{face} on the d{sides}, score {from} → {to}',
    it: '{face} sul d{sides}, punteggio {from} → {to}',
  },
  scoreStays: {
    en: '{face} on the d{sides} is under {least} and adds nothing',
    it: '{face} sul d{sides} è meno di {least} e non aggiunge nulla',
  },
  stepsDown: { en: 'the die steps down, d{from} → d{to}', it: 'il dado scende, d{from} → d{to}' },
  settles: {
    en: 'the d{from} was the last die, and life settles for good',
    it: 'il d{from} era l’ultimo dado: la vita si assesta per sempre',
  },
  complicationCheck: {
    en: 'complications: {face} on d20, modifier {modifier}, against score {score}{tie, select, fails { (ties fail)} other {}}, {fails, select, true {fails} other {passes}}',
    it: 'complicazioni: {face} sul d20, modificatore {modifier}, contro punteggio {score}{tie, select, fails { (il pareggio fallisce)} other {}}, {fails, select, true {fallisce} other {riesce}}',
  },
  scoreDecays: { en: 'the score eases, {from} → {to}', it: 'il punteggio cala, {from} → {to}' },
  desperate: { en: 'now Desperate', it: 'cade in disperazione' },
  trouble: {
    en: 'the trouble{picked, select, true {, as scarbook picks it from the list} other {}}: {trouble}',
    it: 'il guaio{picked, select, true {, che scarbook sceglie dall’elenco} other {}}: {trouble}',
  },
  takenOut: { en: 'already Desperate, and dies', it: 'già in disperazione, muore' },
  rescued: {
    en: 'the heroes answer the call, and Desperate is lifted',
    it: 'gli eroi rispondono alla chiamata: la disperazione finisce',
  },

  'roll.body': {
    en: 'recovering the body (lives on {target} or under)',
    it: 'il recupero del corpo (vive con {target} o meno)',
  },
  'roll.traumaCheck': {
    en: 'the Trauma check (retires on {target} or under)',
    it: 'la prova di Trauma (si ritira con {target} o meno)',
  },
  'roll.luck': {
    en: 'the Luck check (Trauma falls on {target} or under)',
    it: 'la prova di Fortuna (il Trauma cala con {target} o meno)',
  },
  'roll.complication': { en: 'the complication score', it: 'il punteggio delle complicazioni' },
  'roll.complications': {
    en: 'the complication check ({target, plural, =0 {any face passes} =20 {no face passes} other {fails on # or under}})',
    it: 'la prova delle complicazioni ({target, plural, =0 {riesce sempre} =20 {fallisce sempre} other {fallisce con # o meno}})',
  },

  isDead: { en: '{name} is dead.', it: '{name} non è più in vita.' },
  rolledFor: {
    en: '{name}’s body has been recovered, and they are dead.',
    it: 'Il corpo di {name} è già stato recuperato, senza vita.',
  },
  notActive: {
    en: '{name} is {status}, not adventuring.',
    it: '{name} non è in avventura: {status, select, retiring {sta per ritirarsi} other {è in ritiro}}.',
  },
  mostTrauma: {
    en: '{name}’s Trauma cannot go past {most}.',
    it: 'Il Trauma di {name} non può superare {most}.',
  },
  alreadyRetired: { en: '{name} has retired already.', it: '{name} è già in ritiro.' },
  notRetired: { en: '{name} is not retired.', it: '{name} non è in ritiro.' },
  notDesperate: { en: '{name} is not Desperate.', it: '{name} non è in disperazione.' },
  noQuestionMark: {
    en: '{name} has no question mark, and so no Trauma check to make.',
    it: '{name} non ha il punto interrogativo, quindi nessuna prova di Trauma da fare.',
  },
  hasQuestionMark: {
    en: '{name} has the question mark already.',
    it: '{name} ha già il punto interrogativo.',
  },
  stillTrauma: {
    en: '{name} still has Trauma {trauma}, and may return only at 0.',
    it: '{name} ha ancora Trauma {trauma} e può tornare solo a 0.',
  },
  stillRetiring: {
    en: '{name} has decided to retire: first have them retire, with a complication die.',
    it: '{name} ha deciso di ritirarsi: registra prima il ritiro, con il dado delle complicazioni.',
  },
  luckRange: {
    en: '{name} has Luck {luck}, so {change} would take it outside 0 to {most}.',
    it: '{name} ha Fortuna {luck}: con {change} uscirebbe dall’intervallo da 0 a {most}.',
  },
};
